BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE assignments (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	player_id INTEGER NOT NULL, 
	task TEXT NOT NULL, 
	partner_id INTEGER, 
	given_at BIGINT NOT NULL, 
	done_at BIGINT, 
	game_id TEXT, is_for_all BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT fk_assignments_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_assignments_partner_id FOREIGN KEY(partner_id) REFERENCES players (id) ON DELETE SET NULL, 
	CONSTRAINT fk_assignments_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE SET NULL
);
INSERT INTO "assignments" VALUES(1,1,'pairs-easy',2,1798741492,NULL,NULL,1);
INSERT INTO "assignments" VALUES(2,2,'pairs-easy',1,1798741492,NULL,NULL,1);
INSERT INTO "assignments" VALUES(3,1,'check-before',NULL,1798741492,NULL,NULL,1);
INSERT INTO "assignments" VALUES(4,2,'check-before',NULL,1798741492,NULL,NULL,1);
CREATE TABLE attempts (
	id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	game_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	skill TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	is_unaided BOOLEAN NOT NULL, 
	step INTEGER, 
	at BIGINT NOT NULL, feat TEXT, has_waited BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_attempts PRIMARY KEY (id), 
	CONSTRAINT fk_attempts_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attempts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "attempts" VALUES(1,1,'5c4b4e1820c0e2b6',1,'planning','shown',0,NULL,1798741491,'king',0);
INSERT INTO "attempts" VALUES(2,1,'5c4b4e1820c0e2b6',3,'planning','shown',0,NULL,1798741491,'king',0);
INSERT INTO "attempts" VALUES(3,1,'5c4b4e1820c0e2b6',5,'planning','alone',1,NULL,1798741491,'king',0);
INSERT INTO "attempts" VALUES(4,1,'5c4b4e1820c0e2b6',7,'planning','alone',1,NULL,1798741491,'king',0);
INSERT INTO "attempts" VALUES(5,1,'5c4b4e1820c0e2b6',9,'planning','alone',1,NULL,1798741491,'king',0);
INSERT INTO "attempts" VALUES(6,1,'3eb6165fcd35f3c4',4,'counting','shown',0,5,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(7,1,'3eb6165fcd35f3c4',4,'colors','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(8,1,'3eb6165fcd35f3c4',5,'counting','shown',0,4,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(9,1,'3eb6165fcd35f3c4',5,'colors','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(10,1,'3eb6165fcd35f3c4',5,'planning','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(11,1,'3eb6165fcd35f3c4',6,'counting','shown',0,3,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(12,1,'3eb6165fcd35f3c4',6,'colors','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(13,1,'3eb6165fcd35f3c4',6,'planning','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(14,1,'3eb6165fcd35f3c4',7,'counting','shown',0,2,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(15,1,'3eb6165fcd35f3c4',7,'colors','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(16,1,'3eb6165fcd35f3c4',7,'planning','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(17,1,'3eb6165fcd35f3c4',10,'planning','shown',0,NULL,1798741491,'king',0);
INSERT INTO "attempts" VALUES(18,1,'3eb6165fcd35f3c4',12,'planning','shown',0,NULL,1798741491,'king',0);
INSERT INTO "attempts" VALUES(19,1,'3eb6165fcd35f3c4',13,'colors','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(20,1,'3eb6165fcd35f3c4',13,'planning','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(21,1,'3eb6165fcd35f3c4',14,'counting','shown',0,4,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(22,1,'3eb6165fcd35f3c4',14,'colors','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(23,1,'3eb6165fcd35f3c4',14,'planning','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(24,1,'3eb6165fcd35f3c4',15,'counting','shown',0,3,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(25,1,'3eb6165fcd35f3c4',15,'colors','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(26,1,'3eb6165fcd35f3c4',15,'planning','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(27,1,'3eb6165fcd35f3c4',16,'counting','shown',0,2,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(28,1,'3eb6165fcd35f3c4',16,'colors','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(29,1,'3eb6165fcd35f3c4',16,'planning','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(30,1,'8b3ed8228e390d79',1,'amount','alone',1,4,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(31,1,'a1ac93157e264e5a',1,'one_fewer','alone',1,4,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(32,1,'ffad41f027cc255f',1,'one_fewer','alone',1,4,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(33,1,'914977a96fc2669b',1,'count_down','alone',1,4,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(34,1,'e6ba5ceb9bbdf434',1,'next_number','alone',1,4,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(35,1,'90b633ae3cd4ef4b',1,'counting','alone',1,4,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(36,1,'90b633ae3cd4ef4b',1,'colors','alone',1,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(37,1,'dc03e4020690b2e5',1,'counting','alone',1,4,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(38,1,'5c82fb71ab6fa891',2,'counting','shown',0,7,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(39,1,'5c82fb71ab6fa891',2,'colors','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(40,1,'5c82fb71ab6fa891',3,'counting','shown',0,2,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(41,1,'5c82fb71ab6fa891',3,'colors','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(42,1,'5c82fb71ab6fa891',3,'planning','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(43,1,'a905b3281fd85ff2',1,'planning','shown',0,NULL,1798741491,'king',0);
INSERT INTO "attempts" VALUES(44,1,'a905b3281fd85ff2',2,'counting','shown',0,5,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(45,1,'a905b3281fd85ff2',2,'colors','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(46,1,'a905b3281fd85ff2',2,'planning','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(47,1,'a905b3281fd85ff2',3,'counting','shown',0,4,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(48,1,'a905b3281fd85ff2',3,'colors','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(49,1,'a905b3281fd85ff2',3,'planning','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(50,1,'a905b3281fd85ff2',6,'counting','shown',0,2,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(51,1,'a905b3281fd85ff2',6,'colors','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(52,1,'a905b3281fd85ff2',8,'counting','shown',0,7,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(53,1,'a905b3281fd85ff2',8,'colors','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(54,1,'a905b3281fd85ff2',9,'counting','shown',0,6,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(55,1,'a905b3281fd85ff2',9,'colors','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(56,1,'a905b3281fd85ff2',9,'planning','shown',0,NULL,1798741491,'pile',0);
INSERT INTO "attempts" VALUES(57,1,'a905b3281fd85ff2',10,'planning','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(58,1,'a905b3281fd85ff2',11,'counting','shown',0,11,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(59,1,'a905b3281fd85ff2',11,'colors','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(60,1,'a905b3281fd85ff2',11,'planning','shown',0,NULL,1798741491,'pile',0);
INSERT INTO "attempts" VALUES(61,1,'a905b3281fd85ff2',12,'planning','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(62,1,'a905b3281fd85ff2',16,'counting','shown',0,8,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(63,1,'a905b3281fd85ff2',16,'colors','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(64,1,'a905b3281fd85ff2',18,'counting','shown',0,7,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(65,1,'a905b3281fd85ff2',18,'colors','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(66,1,'a905b3281fd85ff2',22,'counting','shown',0,6,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(67,1,'a905b3281fd85ff2',22,'colors','shown',0,NULL,1798741491,NULL,0);
INSERT INTO "attempts" VALUES(68,1,'0833fffd044edb62',1,'counting','shown',0,7,1798741492,NULL,0);
INSERT INTO "attempts" VALUES(69,1,'0833fffd044edb62',1,'colors','shown',0,NULL,1798741492,NULL,0);
INSERT INTO "attempts" VALUES(70,1,'0833fffd044edb62',2,'counting','shown',0,6,1798741492,NULL,0);
INSERT INTO "attempts" VALUES(71,1,'0833fffd044edb62',2,'colors','shown',0,NULL,1798741492,NULL,0);
INSERT INTO "attempts" VALUES(72,1,'0833fffd044edb62',2,'planning','shown',0,NULL,1798741492,NULL,0);
INSERT INTO "attempts" VALUES(73,2,'0833fffd044edb62',4,'planning','shown',0,NULL,1798741492,'king',0);
INSERT INTO "attempts" VALUES(74,4,'59291e8383f2480d',1,'counting','shown',0,8,1798741492,NULL,0);
INSERT INTO "attempts" VALUES(75,4,'59291e8383f2480d',1,'colors','shown',0,NULL,1798741492,NULL,0);
INSERT INTO "attempts" VALUES(76,4,'59291e8383f2480d',1,'planning','shown',0,NULL,1798741492,'pile',0);
INSERT INTO "attempts" VALUES(77,4,'59291e8383f2480d',2,'planning','shown',0,NULL,1798741492,'king',0);
INSERT INTO "attempts" VALUES(78,4,'59291e8383f2480d',3,'planning','shown',0,NULL,1798741492,NULL,0);
CREATE TABLE deleted_players (
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_deleted_players PRIMARY KEY (player_id), 
	CONSTRAINT fk_deleted_players_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE devices (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	token_hash TEXT NOT NULL, 
	group_id INTEGER, 
	joined_at BIGINT, 
	guest_id INTEGER NOT NULL, 
	player_id INTEGER, 
	has_chosen BOOLEAN NOT NULL, 
	last_setup TEXT NOT NULL, 
	seen_at BIGINT, 
	answered TEXT, 
	answer TEXT, 
	created_at BIGINT NOT NULL, number INTEGER, place TEXT, arrived_at BIGINT, is_shared BOOLEAN DEFAULT 0 NOT NULL, owner_id INTEGER, 
	CONSTRAINT fk_devices_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE SET NULL, 
	CONSTRAINT fk_devices_guest_id FOREIGN KEY(guest_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_devices_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL, 
	CONSTRAINT uq_devices_token_hash UNIQUE (token_hash)
);
INSERT INTO "devices" VALUES(1,'4d3c2255eab46ee692aca4ff9a26b88d109864d6fd9098d02d7ea8c5397b00fa',1,1798741490,3,1,1,'',NULL,NULL,NULL,1798741490,1,NULL,NULL,0,1);
INSERT INTO "devices" VALUES(2,'05bb91080957e9ff7956a9aa9575d2ff6f1952cf320fe4a6da1e19a2c346dafe',NULL,NULL,4,NULL,0,'',NULL,NULL,NULL,1798741492,NULL,NULL,NULL,0,NULL);
CREATE TABLE errands (
	id INTEGER NOT NULL, 
	group_id INTEGER NOT NULL, 
	destination TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	player_id INTEGER, 
	device_id INTEGER, 
	game_id TEXT, 
	CONSTRAINT pk_errands PRIMARY KEY (id), 
	CONSTRAINT fk_errands_group_id FOREIGN KEY(group_id) REFERENCES rooms (group_id) ON DELETE CASCADE, 
	CONSTRAINT fk_errands_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_errands_device_id FOREIGN KEY(device_id) REFERENCES devices (id) ON DELETE CASCADE, 
	CONSTRAINT fk_errands_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE SET NULL
);
INSERT INTO "errands" VALUES(1,1,'little','sent',NULL,NULL,NULL);
INSERT INTO "errands" VALUES(2,1,'little','on-its-way',1,1,'cd1cd6ac1b5b4419');
CREATE TABLE games (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	started_at BIGINT NOT NULL, 
	played_at BIGINT NOT NULL, 
	is_finished BOOLEAN NOT NULL, is_begun BOOLEAN DEFAULT 0 NOT NULL, is_match BOOLEAN DEFAULT 0 NOT NULL, was_sent BOOLEAN DEFAULT 0 NOT NULL, is_last_game BOOLEAN DEFAULT 0 NOT NULL, is_closed BOOLEAN DEFAULT 0 NOT NULL, earned_certificate BOOLEAN DEFAULT 0 NOT NULL, news INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('5c4b4e1820c0e2b6','lesson','kings',10,'{"topic":"kings","solving":{"puzzle":{"position":"rules=easy&n=2C&w=4H&hand=KC,JH,4C&bot=2H,AC,7C,6H&stock=9C,9H,3S,QS,QD,7D,5D,6C,2D,AH","goal":{"cards":["KC"],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"Put the king in a corner.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"Well done!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":null,"slots":["JH","KC","4C"],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&n=2C&w=4H&hand=KC,JH,4C&bot=2H,AC,7C,6H&stock=9C,9H,3S,QS,QD,7D,5D,6C,2D,AH","moves":["KC>ne"],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":["KC"],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":1,"cards_moved":["KC"]},"has_drawn":false,"needed_help":false,"chosen":[],"has_missed":false},"to_come":[],"done":4,"solved_alone":3,"is_finished":true,"pace":{"seed":577090037,"size":5,"most":5,"is_quick":false,"level":4,"asked":{"level":3,"number":4},"owed":null,"last_number":4,"running":3,"left_to_try":4,"is_closing":false},"seconds":74.19999999999999,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798741490,1798741491,1,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('3eb6165fcd35f3c4','game','little',16,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":["5S","AD","2C","KC","3H","4S","AH","3D","KD","2S"],"hinted":[]},"notes":{"longest_turn":5,"moved_a_pile":false,"placed_a_king":true,"counted_alone":null,"missed":null,"said":["You can play another card!","Tap a card that glows. Then tap the pile that lights up."],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"turtle","bot":"gentle","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false}],"turn":{"start":"rules=little&n=5H,4S,3H,2C,AD&e=AS&s=2H,AC&w=4D,3C,2D&ne=KS,5D,4C&se=KC&hand=2S,5S,AH,3D,KD&bot=5C,4H,3S,KH&stock=","moves":["KD>sw","5S>sw","3D>ne","2S>ne","AH>ne"],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":["5S","AD","2C","KC","3H","4S","AH","3D","KD","2S"],"hinted":[]},"goal":null,"needs_close_ups":true,"may_keep_kings":false,"decisions_tried":5,"cards_moved":["5S","AH","3D","KD","2S"]},"dial":0.2,"holder":0,"is_passing":false,"totals":[0,0],"hands_played":0,"is_her_choice":false,"last_game":null,"heard":{"bot":6,"nothing":3,"turn":3,"fits":7,"third_card":2,"ace":1,"take":2,"bot takes":1,"king":2,"one_card_left":1},"asked":[],"is_pair":false,"rematches":0,"own_play":null,"news":{"count":0,"events":[],"cheers":[]},"next_id":"","form":{"moves":10,"misses":0}}',1798741491,1798741491,1,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('4a6273d5d00ed4fa','lesson','real-cards',6,'{"topic":"real-cards","solving":{"puzzle":{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"Find the real card that is the same as this one.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"That''s it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":{"ours":"AD","real":["2D","AS","3H","AD"]},"slots":[],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&hand=AS&bot=2S&stock=","moves":[],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"has_drawn":false,"needed_help":false,"chosen":["AD"],"has_missed":false},"to_come":[],"done":4,"solved_alone":3,"is_finished":true,"pace":{"seed":2615398091,"size":10,"most":10,"is_quick":true,"level":4,"asked":{"level":3,"number":0},"owed":null,"last_number":0,"running":3,"left_to_try":3,"is_closing":false},"seconds":58.24999999999999,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798741491,1798741491,1,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('8b3ed8228e390d79','lesson','numbers',1,'{"topic":"numbers","solving":{"puzzle":{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"Every card has a number. It tells how many shapes there are.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Tap each shape to count it. Then tap its number.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"How many shapes are there?","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"You got it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":{"kind":"pips","asks":[{"answer":4,"choices":[5,6,4],"pile":null,"tried":[],"wrong_tries":0}],"cards":["4S"]},"job":null,"slots":[],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&hand=AS&bot=2S&stock=","moves":[],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"has_drawn":false,"needed_help":false,"chosen":[],"has_missed":false},"to_come":[],"done":0,"solved_alone":0,"is_finished":false,"pace":{"seed":2265081540,"size":5,"most":10,"is_quick":true,"level":1,"asked":{"level":1,"number":4},"owed":null,"last_number":4,"running":0,"left_to_try":0,"is_closing":false},"seconds":21.599999999999998,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798741491,1798741491,0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES('a1ac93157e264e5a','lesson','take-one',1,'{"topic":"take-one","solving":{"puzzle":{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"When one goes away, there is one fewer.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Here are four shapes. Take one away!","flights":[],"spots":["whole"],"cues":{"four":"rung-4"},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"Wonderful!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":{"kind":"take-one","asks":[{"answer":3,"choices":[5,3,4],"pile":null,"tried":[],"wrong_tries":0}],"cards":["4C"]},"job":null,"slots":[],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&hand=AS&bot=2S&stock=","moves":[],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"has_drawn":false,"needed_help":false,"chosen":[],"has_missed":false},"to_come":[],"done":0,"solved_alone":0,"is_finished":false,"pace":{"seed":1109909025,"size":5,"most":10,"is_quick":true,"level":1,"asked":{"level":1,"number":4},"owed":null,"last_number":4,"running":0,"left_to_try":0,"is_closing":false},"seconds":16.099999999999998,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798741491,1798741491,0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES('ffad41f027cc255f','lesson','one-fewer',1,'{"topic":"one-fewer","solving":{"puzzle":{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"One fewer means that just one is missing.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"My train has four wagons. Which train has one fewer?","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"That''s it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":{"kind":"fewer","asks":[{"answer":3,"choices":[3,1,2],"pile":null,"tried":[],"wrong_tries":0}],"cards":[]},"job":null,"slots":[],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&hand=AS&bot=2S&stock=","moves":[],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"has_drawn":false,"needed_help":false,"chosen":[],"has_missed":false},"to_come":[],"done":0,"solved_alone":0,"is_finished":false,"pace":{"seed":2339477965,"size":5,"most":10,"is_quick":true,"level":1,"asked":{"level":1,"number":4},"owed":null,"last_number":4,"running":0,"left_to_try":0,"is_closing":false},"seconds":17.5,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798741491,1798741491,0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES('914977a96fc2669b','lesson','stairs',1,'{"topic":"stairs","solving":{"puzzle":{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"The stairs go down. Each step has one block fewer.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Duck is on the four. What is one step down?","flights":[],"spots":[],"cues":{"four":"rung-4"},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"You got it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":{"kind":"stairs","asks":[{"answer":3,"choices":[1,3,2],"pile":null,"tried":[],"wrong_tries":0}],"cards":[]},"job":null,"slots":[],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&hand=AS&bot=2S&stock=","moves":[],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"has_drawn":false,"needed_help":false,"chosen":[],"has_missed":false},"to_come":[],"done":0,"solved_alone":0,"is_finished":false,"pace":{"seed":303769600,"size":5,"most":10,"is_quick":true,"level":1,"asked":{"level":1,"number":4},"owed":null,"last_number":4,"running":0,"left_to_try":0,"is_closing":false},"seconds":21.15,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798741491,1798741491,0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES('8e27ea4ce451de39','lesson','rocket',1,'{"topic":"rocket","solving":{"puzzle":{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"In this game, we count down, like a rocket.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Now count down from four.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"Wonderful!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":{"kind":"rocket","asks":[{"answer":4,"choices":[1,3,2,4],"pile":null,"tried":[],"wrong_tries":0},{"answer":3,"choices":[1,3,2,4],"pile":null,"tried":[],"wrong_tries":0},{"answer":2,"choices":[1,3,2,4],"pile":null,"tried":[],"wrong_tries":0}],"cards":[]},"job":null,"slots":[],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&hand=AS&bot=2S&stock=","moves":[],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":{"answer":3,"choices":[1,3,2,4],"pile":null,"tried":[],"wrong_tries":0},"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"has_drawn":false,"needed_help":false,"chosen":[],"has_missed":false},"to_come":[],"done":0,"solved_alone":0,"is_finished":false,"pace":{"seed":3555859916,"size":5,"most":10,"is_quick":true,"level":1,"asked":{"level":1,"number":4},"owed":null,"last_number":4,"running":0,"left_to_try":0,"is_closing":false},"seconds":13.05,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798741491,1798741491,0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES('e6ba5ceb9bbdf434','lesson','fill-the-gap',1,'{"topic":"fill-the-gap","solving":{"puzzle":{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"These cards count down, but one of them is hiding.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Count down. Which number is hiding?","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"Well done!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":{"kind":"gap","asks":[{"answer":3,"choices":[6,1,3],"pile":null,"tried":[],"wrong_tries":0}],"cards":["5S","4D","3C","2H","AC"]},"job":null,"slots":[],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&hand=AS&bot=2S&stock=","moves":[],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"has_drawn":false,"needed_help":false,"chosen":[],"has_missed":false},"to_come":[],"done":0,"solved_alone":0,"is_finished":false,"pace":{"seed":1271622434,"size":5,"most":10,"is_quick":true,"level":1,"asked":{"level":1,"number":5},"owed":null,"last_number":5,"running":0,"left_to_try":0,"is_closing":false},"seconds":16.799999999999997,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798741491,1798741491,0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES('bf193b8781b9741a','lesson','be-the-dealer',1,'{"topic":"be-the-dealer","solving":{"puzzle":{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"shown","intro":[{"line":"Today, you are the dealer. The dealer gets the game ready.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"First, take out the two jokers.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"A joker has a funny hat, and no number.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"It is this one.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":["choice-joker-1","choice-joker-1"],"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"That''s it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":{"laid_out":["AH","joker-2","KS","3C","5S","joker-1"]},"slots":[],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&hand=AS&bot=2S&stock=","moves":[],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":["joker-1"],"wrong_choices":["AH","KS","3C","5S"],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"has_drawn":false,"needed_help":true,"chosen":["joker-2"],"has_missed":false},"to_come":[{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"shown","intro":[{"line":"Now we shuffle, to mix the cards up. Tap the deck!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":["choice-stock","choice-stock"],"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"It is this one.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":["choice-stock","choice-stock"],"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"You got it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":{"riffles":3},"slots":[],"is_asked_again":false,"links":0},{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"helped","intro":[{"line":"Deal four cards to each player, one at a time.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Start with Turtle, and count out loud with me.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"Wonderful!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":{"bots":1,"hand_size":4},"slots":[],"is_asked_again":false,"links":0},{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"Try this one all by yourself.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Put the deck in the middle of the table.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"You got it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":{"game":"little","turned_up":["5S","KH","AD","4S","3D"]},"slots":[],"is_asked_again":false,"links":0}],"done":0,"solved_alone":0,"is_finished":false,"pace":null,"seconds":21.599999999999998,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798741491,1798741491,0,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('646123f1dd1fd602','lesson','is-turtle-right',1,'{"topic":"is-turtle-right","solving":{"puzzle":{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"shown","intro":[{"line":"With real cards, nothing stops a wrong move. So you do the checking!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Just for this game, Turtle will make some mistakes on purpose.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Turtle plays the red five.","flights":[{"source":"seat-1","target":"n","cards":["5H"]}],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Is Turtle right? Yes, or no?","flights":[],"spots":[],"cues":{"yes":"choice-yes","no":"choice-no"},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Is it one lower? Is it the other color?","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"It is this one.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":["choice-no","choice-no"],"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"That''s it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":{"moves":[{"position":"rules=easy&n=6H&e=JD&s=8S&w=9D&hand=4D,7S,3S,AS&bot=5H,AC,4C,6S&stock=AD,10C,6C,3H,JS,QD,2H,3C,9H,6D&turn=1","to":"n"}]},"slots":[],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&hand=AS&bot=2S&stock=","moves":[],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":["color"],"wrong_choices":["number","corner"],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"has_drawn":false,"needed_help":true,"chosen":["no"],"has_missed":false},"to_come":[],"done":0,"solved_alone":0,"is_finished":false,"pace":{"seed":2430807682,"size":5,"most":10,"is_quick":true,"level":1,"asked":null,"owed":null,"last_number":0,"running":0,"left_to_try":0,"is_closing":false},"seconds":33.199999999999996,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798741491,1798741491,0,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('90b633ae3cd4ef4b','practice','practice',1,'{"topic":"practice","solving":{"puzzle":{"position":"rules=little&s=4D&hand=3C,3D,5C,2C&bot=5H,KC,2H,3S&stock=AC,3H,4C,KH,KD,AS,KS,2D,5D,AD","goal":{"cards":["3C"],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"Let''s practice counting down.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Find the card that fits.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"That''s it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":null,"slots":["3D","2C","5C","3C"],"is_asked_again":false,"links":0},"turn":{"start":"rules=little&s=4D&hand=3C,3D,5C,2C&bot=5H,KC,2H,3S&stock=AC,3H,4C,KH,KD,AS,KS,2D,5D,AD","moves":["3C>s"],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":["3C"],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":1,"cards_moved":["3C"]},"has_drawn":false,"needed_help":false,"chosen":[],"has_missed":false},"to_come":[],"done":0,"solved_alone":0,"is_finished":false,"pace":{"seed":1112765886,"size":5,"most":10,"is_quick":true,"level":1,"asked":{"level":1,"number":4},"owed":null,"last_number":4,"running":0,"left_to_try":0,"is_closing":false},"seconds":13.649999999999999,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798741491,1798741491,0,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('be1c4d68a01bf2e4','game','full',0,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"turtle","bot":"gentle","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false}],"turn":{"start":"rules=full&n=7S&e=AS&s=AC&w=AD&hand=6H&bot=9D,QS&stock=3S,JC","moves":[],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":true,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":null,"needs_close_ups":true,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"dial":0.2,"holder":0,"is_passing":false,"totals":[0,0],"hands_played":0,"is_her_choice":false,"last_game":"standard","heard":{},"asked":[],"is_pair":false,"rematches":0,"own_play":{"alone":0,"helped":0},"news":{"count":0,"events":[],"cheers":[]},"next_id":"","form":{"moves":0,"misses":0}}',1798741491,1798741491,0,0,0,0,1,0,0,0);
INSERT INTO "games" VALUES('dc03e4020690b2e5','lesson','one-lower',1,'{"topic":"one-lower","solving":{"puzzle":{"position":"rules=little&n=4H&hand=3S,5S,4S&bot=KC,2D,3D,4D&stock=AS,KH,2S,AD,KD,KS,3H,5C,AC,2C","goal":{"cards":["3S"],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"Each card is one lower than the card before it.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Find the card that is one lower.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"Wonderful!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":null,"slots":["3S","4S","5S"],"is_asked_again":false,"links":0},"turn":{"start":"rules=little&n=4H&hand=3S,5S,4S&bot=KC,2D,3D,4D&stock=AS,KH,2S,AD,KD,KS,3H,5C,AC,2C","moves":["3S>n"],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":["3S"],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":1,"cards_moved":["3S"]},"has_drawn":false,"needed_help":false,"chosen":[],"has_missed":false},"to_come":[],"done":0,"solved_alone":0,"is_finished":false,"pace":{"seed":1858166072,"size":5,"most":10,"is_quick":true,"level":1,"asked":{"level":1,"number":4},"owed":null,"last_number":4,"running":0,"left_to_try":0,"is_closing":false},"seconds":16.099999999999998,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798741491,1798741491,0,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('5c82fb71ab6fa891','game','easy',4,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":false,"since_held_back":3,"clues":{"glowed":["6H","AS"],"hinted":[]},"notes":{"longest_turn":2,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":["You can play another card!"],"found_alone":[]},"tablet_id":1,"is_new":true,"color":null,"language":"","knows":{"tapping":true,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"dog","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":1,"is_new":true,"color":null,"language":"","knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false}],"turn":{"start":"rules=easy&n=7S,6H&e=2C&s=JC&w=2H,AS&ne=KS&hand=8D,9H,6C,3H,QC,10D&bot=2S,5D,9D,3D,5C,5H,AD&stock=7H,5S,4D,JH,3C,10C,8H,9S,AC,QD,4C,3S,JS,9C,7C,10H,KH,6D,4S,8C,AH,2D,4H,10S,QS,QH,JD,7D,KC,8S,6S,KD&turn=1","moves":[],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":null,"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"dial":0.68,"holder":1,"is_passing":true,"totals":[0,0],"hands_played":0,"is_her_choice":false,"last_game":null,"heard":{"turn":1,"fits":2,"ace":1,"take":1},"asked":[],"is_pair":false,"rematches":0,"own_play":null,"news":{"count":3,"events":[{"line":"The red six.","flights":[{"source":"seat-0","target":"n","cards":["6H"]}],"spots":[]},{"line":"The black number one.","flights":[{"source":"seat-0","target":"w","cards":["AS"]}],"spots":[]},{"line":"Cat takes a card.","flights":[{"source":"stock","target":"seat-0","cards":[]}],"spots":[]}],"cheers":[]},"next_id":"","form":{"moves":2,"misses":0}}',1798741491,1798741491,0,1,0,0,0,0,0,3);
INSERT INTO "games" VALUES('a905b3281fd85ff2','game','full',22,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[false,false,false,false]},"is_first_game":false,"since_held_back":2,"clues":{"glowed":["5S"],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":["You can play another card!","Here is a tip. Move a pile to make a space."],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":true,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"bear","bot":"steady","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false}],"turn":{"start":"rules=full&target=25&n=7C,6H&e=6S&s=10S&w=AH&ne=KS&hand=AD,2S,5S,4D,QS,4S,JS&bot=3S,10D,2C,3H,JC,AC&stock=KC,2H,5D,4H,QD,JH,KD,6C,9S,9C,5H,7S,10C,QH,4C,6D,9H,KH,9D,QC,8C,3C,3D,8S,AS,8H,8D,10H,5C,7D,2D,7H,JD","moves":["5S>n"],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":["5S"],"hinted":[]},"goal":null,"needs_close_ups":true,"may_keep_kings":false,"decisions_tried":1,"cards_moved":["5S"]},"dial":0.68,"holder":0,"is_passing":false,"totals":[7,0],"hands_played":1,"is_her_choice":false,"last_game":null,"heard":{"king":1,"fits":7,"third_card":2,"take":5,"bot":20,"nothing":4,"bot takes":3,"turn":5,"ace":1,"pile":2,"space":2},"asked":[],"is_pair":false,"rematches":0,"own_play":null,"news":{"count":0,"events":[],"cheers":[]},"next_id":"","form":{"moves":11,"misses":0}}',1798741491,1798741491,0,1,1,0,0,0,0,0);
INSERT INTO "games" VALUES('91fba5f163ad341f','check','check-before',3,'{"topic":"check-before","items":[{"asked":"how-many","shown":["4S"],"choices":["5H","6H","4S"],"answer":"4S"},{"asked":"how-many","shown":["7C"],"choices":["7C","6D","8H"],"answer":"7C"},{"asked":"next","shown":["5C","4H","3C"],"choices":["2H","4D","6H"],"answer":"2H"},{"asked":"next","shown":["8D","7S","6D"],"choices":["4S","5S","3S"],"answer":"5S"},{"asked":"next","shown":["10C","9D","8S"],"choices":["6H","7H","9D"],"answer":"7H"},{"asked":"lower","shown":["5H"],"choices":["6S","4C","5C"],"answer":"4C"},{"asked":"lower","shown":["9C"],"choices":["6H","7D","8D"],"answer":"8D"},{"asked":"fits","shown":["4D"],"choices":["3D","5S","3C"],"answer":"3C"},{"asked":"fits","shown":["7H"],"choices":["8C","6D","6C"],"answer":"6C"},{"asked":"fits","shown":["10S"],"choices":["9H","8D","9S"],"answer":"9H"}],"answers":["4S"],"is_asking":true}',1798741492,1798741492,0,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('0833fffd044edb62','game','easy',4,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[false,false,false,false,false]},"is_first_game":false,"since_held_back":0,"clues":{"glowed":["6C","5H"],"hinted":[]},"notes":{"longest_turn":2,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":0,"is_new":false,"color":"blue","language":"es","knows":{"tapping":true,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"dog","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":false,"since_held_back":3,"clues":{"glowed":["KC","6H","KS"],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":["You can play another card!","Tap a card that glows. Then tap the pile that lights up."],"found_alone":[]},"tablet_id":0,"is_new":true,"color":"yellow","language":"","knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false}],"turn":{"start":"rules=easy&n=7D,6C,5H&e=7C&s=9C&w=9D&hand=JD,5C,AC,10H,QS,QC&bot=KS,6H,QH,KC,5D,3S,10S&stock=2C,AD,9H,10D,AS,QD,10C,2D,2S,6S,4S,JC,6D,8H,3C,2H,7S,5S,4C,AH,8S,3H,KH,7H,JH,3D,8C,9S,JS,8D,4D,4H,KD&turn=1","moves":["KC>ne"],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":["KC","6H","KS"],"hinted":[]},"goal":null,"needs_close_ups":true,"may_keep_kings":false,"decisions_tried":1,"cards_moved":["KC"]},"dial":0.0,"holder":1,"is_passing":false,"totals":[0,0],"hands_played":0,"is_her_choice":false,"last_game":null,"heard":{"fits":2,"take":1,"king":1},"asked":[],"is_pair":true,"rematches":0,"own_play":null,"news":{"count":0,"events":[],"cheers":[]},"next_id":"","form":{"moves":2,"misses":0}}',1798741492,1798741492,0,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('cd1cd6ac1b5b4419','game','little',1,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[false,false,false,false,false]},"is_first_game":false,"since_held_back":2,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":false,"color":null,"language":null,"knows":{"tapping":true,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"turtle","bot":"gentle","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false}],"turn":{"start":"rules=little&n=2D&e=AS&s=2C&w=4S&ne=KS&se=KH&hand=4C,5S,3S,3C,2S&bot=4D,5D,KC&stock=2H,5H,3H,5C,AH,AD,AC,KD,3D,4H","moves":[],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":null,"needs_close_ups":true,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"dial":0.68,"holder":0,"is_passing":false,"totals":[0,0],"hands_played":0,"is_her_choice":false,"last_game":null,"heard":{"bot":2,"turn":1},"asked":[],"is_pair":false,"rematches":0,"own_play":null,"news":{"count":0,"events":[],"cheers":[]},"next_id":"","form":{"moves":0,"misses":0}}',1798741492,1798741492,0,1,0,1,0,0,0,0);
INSERT INTO "games" VALUES('59291e8383f2480d','game','full',3,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":["7S","6H","KS"],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":["You can play another card!","Tap a card that glows. Then tap the pile that lights up."],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"turtle","bot":"gentle","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"fox","bot":"clever","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false}],"turn":{"start":"rules=full&runs=1&n=3H&e=5C&s=7S&w=8D&hand=6H,2D,QS,AD,10D,KS,3D&bot=8S,5D,10H,KH,JS,2H,5S&bot=AC,5H,7C,9H,QD,JH,8H&stock=AH,7D,2C,6D,QC,KC,KD,6C,3S,9C,7H,4D,6S,9S,4H,8C,JD,4S,9D,4C,JC,QH,AS,2S,10S,3C,10C","moves":["s>w","KS>ne","QS>s"],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":["7S","6H","KS"],"hinted":[]},"goal":null,"needs_close_ups":true,"may_keep_kings":false,"decisions_tried":3,"cards_moved":["QS","7S","KS"]},"dial":0.2,"holder":0,"is_passing":false,"totals":[0,0,0],"hands_played":0,"is_her_choice":false,"last_game":null,"heard":{"pile":1,"king":1,"space":1},"asked":[],"is_pair":false,"rematches":0,"own_play":null,"news":{"count":0,"events":[],"cheers":[]},"next_id":"","form":{"moves":0,"misses":0}}',1798741492,1798741492,0,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('ee53cd6803212ded','game','easy',0,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":false,"since_held_back":2,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":["Tap a card that glows. Then tap the pile that lights up."],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"dog","bot":null,"fading":{"level":"on_request","is_fixed":true,"chances":[]},"is_first_game":false,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":-1,"is_new":false,"color":null,"language":"en","knows":{"tapping":true,"passing":true,"next_number":true,"the_ace":true,"what_fits":true,"holding_back":false},"is_grownup":true,"is_away":false}],"turn":{"start":"rules=easy&n=QH&e=7H&s=2H&w=4D&hand=9H,6H,6S,QC,9S,8S,9C&bot=KC,8D,3D,KH,AS,JH,JD&stock=3C,2C,5D,JS,8C,QD,7D,3H,KD,JC,6D,8H,2S,3S,6C,AH,4S,10S,7S,QS,4H,5C,AC,5H,5S,4C,2D,10C,7C,KS,9D,AD,10D,10H","moves":[],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":null,"needs_close_ups":true,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"dial":0.2,"holder":0,"is_passing":false,"totals":[0,0],"hands_played":0,"is_her_choice":false,"last_game":null,"heard":{},"asked":[],"is_pair":false,"rematches":0,"own_play":null,"news":{"count":1,"events":[{"line":"Look who has come to play!","flights":[],"spots":["seat-1"]}],"cheers":[]},"next_id":"","form":{"moves":0,"misses":0}}',1798741492,1798741492,0,0,0,0,0,0,0,1);
INSERT INTO "games" VALUES('f324eae3b05eb5c8','try','full',1,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":["6H"],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":["You can play another card!","Tap a card that glows. Then tap the pile that lights up."],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"turtle","bot":"gentle","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false}],"turn":{"start":"rules=full&n=7S&hand=6H,2C&bot=AD,5H&stock=9C,3D","moves":["6H>n"],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":["6H"],"hinted":[]},"goal":null,"needs_close_ups":true,"may_keep_kings":false,"decisions_tried":1,"cards_moved":["6H"]},"dial":0.2,"holder":0,"is_passing":false,"totals":[0,0],"hands_played":0,"is_her_choice":false,"last_game":null,"heard":{"one_card_left":1,"fits":1},"asked":[],"is_pair":false,"rematches":0,"own_play":null,"news":{"count":0,"events":[],"cheers":[]},"next_id":"","form":{"moves":0,"misses":0}}',1798741492,1798741492,0,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('25f6d7fb307d62ee','try','full',2,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":["6H"],"hinted":["6H"]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":["Tap a card that glows. Then tap the pile that lights up."],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"turtle","bot":"gentle","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false}],"turn":{"start":"rules=full&n=7S&hand=6H,2C&bot=AD,5H&stock=9C,3D","moves":[],"decision":{"glow_after":0,"hints":2,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":{"answer":6,"choices":[8,6,5],"pile":"n","tried":[],"wrong_tries":0},"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":["6H"],"hinted":["6H"]},"goal":null,"needs_close_ups":true,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"dial":0.2,"holder":0,"is_passing":false,"totals":[0,0],"hands_played":0,"is_her_choice":false,"last_game":null,"heard":{},"asked":[],"is_pair":false,"rematches":0,"own_play":null,"news":{"count":0,"events":[],"cheers":[]},"next_id":"","form":{"moves":0,"misses":0}}',1798741492,1798741492,0,0,0,0,0,0,0,0);
CREATE TABLE groups (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	time_zone TEXT NOT NULL, 
	is_sample BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL
, allows_seat_links BOOLEAN DEFAULT 1 NOT NULL);
INSERT INTO "groups" VALUES(1,'Sample teacher''s class','class','America/Chicago',0,1798741490,1);
CREATE TABLE grownups (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	is_sample BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, recovery_hash TEXT, language TEXT, 
	CONSTRAINT uq_grownups_name_key UNIQUE (name_key)
);
INSERT INTO "grownups" VALUES(1,'Sample teacher','sample teacher','scrypt:32768:8:1$2PjzNf9GkRfzrr4t$40402edbdfb3bfd6bcca85e1435eb33168ed98689998ec202785332e6eb95fd36fa4cbb314936599c70bb5cf67f316aeb5fcc6ba8159348acf1bb0f7e59d3986',0,1798741490,NULL,'en');
CREATE TABLE guesses (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_guesses PRIMARY KEY (id)
);
CREATE TABLE invitations (
	token_hash TEXT NOT NULL, 
	inviter_id INTEGER, 
	group_id INTEGER, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_invitations PRIMARY KEY (token_hash), 
	CONSTRAINT fk_invitations_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE, 
	CONSTRAINT fk_invitations_inviter_id FOREIGN KEY(inviter_id) REFERENCES grownups (id) ON DELETE CASCADE
);
CREATE TABLE join_codes (
	code TEXT NOT NULL, 
	group_id INTEGER NOT NULL, 
	expires_at BIGINT NOT NULL, 
	CONSTRAINT pk_join_codes PRIMARY KEY (code), 
	CONSTRAINT fk_join_codes_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE, 
	CONSTRAINT uq_join_codes_group_id UNIQUE (group_id)
);
INSERT INTO "join_codes" VALUES('M3G3RP',1,1798742392);
CREATE TABLE last_commands (
	group_id INTEGER NOT NULL, 
	page TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	CONSTRAINT pk_last_commands PRIMARY KEY (group_id), 
	CONSTRAINT fk_last_commands_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "last_commands" VALUES(1,'8ff52810de52ab8190165f289f8d6ce5abf1a008ff4633bcbbb54f00ede8a5af',1);
CREATE TABLE last_members (
	grownup_id INTEGER NOT NULL, 
	group_id INTEGER NOT NULL, 
	group_created_at BIGINT NOT NULL, 
	CONSTRAINT pk_last_members PRIMARY KEY (grownup_id, group_id, group_created_at), 
	CONSTRAINT fk_last_members_grownup_id FOREIGN KEY(grownup_id) REFERENCES grownups (id) ON DELETE CASCADE
);
CREATE TABLE memberships (
	grownup_id INTEGER NOT NULL, 
	group_id INTEGER NOT NULL, 
	CONSTRAINT pk_memberships PRIMARY KEY (grownup_id, group_id), 
	CONSTRAINT fk_memberships_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE, 
	CONSTRAINT fk_memberships_grownup_id FOREIGN KEY(grownup_id) REFERENCES grownups (id) ON DELETE CASCADE
);
INSERT INTO "memberships" VALUES(1,1);
CREATE TABLE moves (
	game_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	entries TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (game_id, revision), 
	CONSTRAINT fk_moves_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('5c4b4e1820c0e2b6',0,'deal:rules=little&s=4C&w=2D&hand=KS&bot=4H,3D,5D,3C&stock=AH,2S,AS,5H,2H,2C,4D,5C,AD,KC',1798741490);
INSERT INTO "moves" VALUES('5c4b4e1820c0e2b6',1,'KS>ne',1798741491);
INSERT INTO "moves" VALUES('5c4b4e1820c0e2b6',2,'deal:rules=little&n=3C&e=5H&hand=KD,4D&bot=4S,AH,AC,2H&stock=4C,3S,5C,KC,3D,2S,5D,KS,4H,5S',1798741491);
INSERT INTO "moves" VALUES('5c4b4e1820c0e2b6',3,'KD>ne',1798741491);
INSERT INTO "moves" VALUES('5c4b4e1820c0e2b6',4,'deal:rules=little&n=4D&e=2C&hand=KD,3D&bot=3S,5C,5S,AS&stock=4S,AH,KH,5D,2D,KS,5H,AC,KC,2H',1798741491);
INSERT INTO "moves" VALUES('5c4b4e1820c0e2b6',5,'KD>ne',1798741491);
INSERT INTO "moves" VALUES('5c4b4e1820c0e2b6',6,'deal:rules=little&s=5C&w=3H&se=KD&hand=KC,4C,2D&bot=AC,2S,AD,KH&stock=5H,3D,4H,2H,4S,3S,5D,AS,3C,KS',1798741491);
INSERT INTO "moves" VALUES('5c4b4e1820c0e2b6',7,'KC>ne',1798741491);
INSERT INTO "moves" VALUES('5c4b4e1820c0e2b6',8,'deal:rules=easy&n=2C&w=4H&hand=KC,JH,4C&bot=2H,AC,7C,6H&stock=9C,9H,3S,QS,QD,7D,5D,6C,2D,AH',1798741491);
INSERT INTO "moves" VALUES('5c4b4e1820c0e2b6',9,'KC>ne',1798741491);
INSERT INTO "moves" VALUES('3eb6165fcd35f3c4',0,'deal:rules=little&n=5H&e=AS&s=2H&w=4D&hand=2S,AD,5S,2C&bot=AC,5C,3C,4H&stock=AH,2D,3H,KS,4S,5D,3D,3S,KC,4C,KD,KH',1798741491);
INSERT INTO "moves" VALUES('3eb6165fcd35f3c4',1,'draw 3C>w draw',1798741491);
INSERT INTO "moves" VALUES('3eb6165fcd35f3c4',2,'draw 2D>w AC>s draw',1798741491);
INSERT INTO "moves" VALUES('3eb6165fcd35f3c4',3,'draw KS>ne draw',1798741491);
INSERT INTO "moves" VALUES('3eb6165fcd35f3c4',4,'4S>n',1798741491);
INSERT INTO "moves" VALUES('3eb6165fcd35f3c4',5,'3H>n',1798741491);
INSERT INTO "moves" VALUES('3eb6165fcd35f3c4',6,'2C>n',1798741491);
INSERT INTO "moves" VALUES('3eb6165fcd35f3c4',7,'AD>n',1798741491);
INSERT INTO "moves" VALUES('3eb6165fcd35f3c4',8,'draw 5D>ne draw',1798741491);
INSERT INTO "moves" VALUES('3eb6165fcd35f3c4',9,'draw draw',1798741491);
INSERT INTO "moves" VALUES('3eb6165fcd35f3c4',10,'KC>se',1798741491);
INSERT INTO "moves" VALUES('3eb6165fcd35f3c4',11,'draw 4C>ne draw',1798741491);
INSERT INTO "moves" VALUES('3eb6165fcd35f3c4',12,'KD>sw',1798741491);
INSERT INTO "moves" VALUES('3eb6165fcd35f3c4',13,'5S>sw',1798741491);
INSERT INTO "moves" VALUES('3eb6165fcd35f3c4',14,'3D>ne',1798741491);
INSERT INTO "moves" VALUES('3eb6165fcd35f3c4',15,'2S>ne',1798741491);
INSERT INTO "moves" VALUES('3eb6165fcd35f3c4',16,'AH>ne',1798741491);
INSERT INTO "moves" VALUES('4a6273d5d00ed4fa',0,'deal:rules=easy&hand=AS&bot=2S&stock=',1798741491);
INSERT INTO "moves" VALUES('4a6273d5d00ed4fa',1,'choice:6D',1798741491);
INSERT INTO "moves" VALUES('4a6273d5d00ed4fa',2,'deal:rules=easy&hand=AS&bot=2S&stock=',1798741491);
INSERT INTO "moves" VALUES('4a6273d5d00ed4fa',3,'choice:KH',1798741491);
INSERT INTO "moves" VALUES('4a6273d5d00ed4fa',4,'deal:rules=easy&hand=AS&bot=2S&stock=',1798741491);
INSERT INTO "moves" VALUES('4a6273d5d00ed4fa',5,'choice:AD',1798741491);
INSERT INTO "moves" VALUES('8b3ed8228e390d79',0,'deal:rules=easy&hand=AS&bot=2S&stock=',1798741491);
INSERT INTO "moves" VALUES('8b3ed8228e390d79',1,'answer:4',1798741491);
INSERT INTO "moves" VALUES('a1ac93157e264e5a',0,'deal:rules=easy&hand=AS&bot=2S&stock=',1798741491);
INSERT INTO "moves" VALUES('a1ac93157e264e5a',1,'answer:3',1798741491);
INSERT INTO "moves" VALUES('ffad41f027cc255f',0,'deal:rules=easy&hand=AS&bot=2S&stock=',1798741491);
INSERT INTO "moves" VALUES('ffad41f027cc255f',1,'answer:3',1798741491);
INSERT INTO "moves" VALUES('914977a96fc2669b',0,'deal:rules=easy&hand=AS&bot=2S&stock=',1798741491);
INSERT INTO "moves" VALUES('914977a96fc2669b',1,'answer:3',1798741491);
INSERT INTO "moves" VALUES('8e27ea4ce451de39',0,'deal:rules=easy&hand=AS&bot=2S&stock=',1798741491);
INSERT INTO "moves" VALUES('8e27ea4ce451de39',1,'answer:4',1798741491);
INSERT INTO "moves" VALUES('e6ba5ceb9bbdf434',0,'deal:rules=easy&hand=AS&bot=2S&stock=',1798741491);
INSERT INTO "moves" VALUES('e6ba5ceb9bbdf434',1,'answer:3',1798741491);
INSERT INTO "moves" VALUES('bf193b8781b9741a',0,'deal:rules=easy&hand=AS&bot=2S&stock=',1798741491);
INSERT INTO "moves" VALUES('bf193b8781b9741a',1,'choice:joker-2',1798741491);
INSERT INTO "moves" VALUES('646123f1dd1fd602',0,'deal:rules=easy&hand=AS&bot=2S&stock=',1798741491);
INSERT INTO "moves" VALUES('646123f1dd1fd602',1,'choice:no',1798741491);
INSERT INTO "moves" VALUES('90b633ae3cd4ef4b',0,'deal:rules=little&s=4D&hand=3C,3D,5C,2C&bot=5H,KC,2H,3S&stock=AC,3H,4C,KH,KD,AS,KS,2D,5D,AD',1798741491);
INSERT INTO "moves" VALUES('90b633ae3cd4ef4b',1,'3C>s',1798741491);
INSERT INTO "moves" VALUES('be1c4d68a01bf2e4',0,'deal:rules=full&n=7S&e=AS&s=AC&w=AD&hand=6H&bot=9D,QS&stock=3S,JC',1798741491);
INSERT INTO "moves" VALUES('dc03e4020690b2e5',0,'deal:rules=little&n=4H&hand=3S,5S,4S&bot=KC,2D,3D,4D&stock=AS,KH,2S,AD,KD,KS,3H,5C,AC,2C',1798741491);
INSERT INTO "moves" VALUES('dc03e4020690b2e5',1,'3S>n',1798741491);
INSERT INTO "moves" VALUES('5c82fb71ab6fa891',0,'deal:rules=easy&n=7S&e=2C&s=JC&w=2H&ne=KS&hand=8D,6H,9H,AS,6C,3H,QC&bot=2S,5D,9D,3D,5C,5H,AD&stock=10D,7H,5S,4D,JH,3C,10C,8H,9S,AC,QD,4C,3S,JS,9C,7C,10H,KH,6D,4S,8C,AH,2D,4H,10S,QS,QH,JD,7D,KC,8S,6S,KD',1798741491);
INSERT INTO "moves" VALUES('5c82fb71ab6fa891',2,'6H>n',1798741491);
INSERT INTO "moves" VALUES('5c82fb71ab6fa891',3,'AS>w',1798741491);
INSERT INTO "moves" VALUES('5c82fb71ab6fa891',4,'draw',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',0,'deal:rules=full&target=25&n=5S&e=10H&s=7D&w=7S&hand=4D,3S,JS,JH,KH,7H,2C&bot=8S,2D,8H,5C,5D,8C,4C&stock=4S,JD,AC,10C,6D,6S,2H,9H,AD,9S,JC,9D,6C,KC,7C,10S,6H,QS,AH,4H,QC,KD,3C,2S,QD,3D,8D,KS,AS,10D,9C,QH,3H,5H',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',1,'KH>ne',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',2,'4D>n',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',3,'3S>n',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',4,'draw 2D>n draw',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',5,'draw draw',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',6,'AC>n',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',7,'draw draw',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',8,'6D>w',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',9,'n>w',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',10,'JS>n',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',11,'e>n',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',12,'JH>e',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',13,'draw 10C>e 6S>s 5D>s 4C>s draw',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',14,'draw 9H>e 8S>e s>e JD>s draw',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',15,'draw 9S>n 8H>n w>n 8C>w draw',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',16,'7H>w',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',17,'draw draw',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',18,'6C>w',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',19,'draw KC>se draw',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',20,'draw 10S>s 9D>s w>s 5C>w',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',21,'deal:rules=full&target=25&n=7C&e=6S&s=10S&w=AH&hand=AD,2S,5S,4D,QS,4S,JS&bot=3S,10D,KS,2C,3H,JC,6H&stock=AC,KC,2H,5D,4H,QD,JH,KD,6C,9S,9C,5H,7S,10C,QH,4C,6D,9H,KH,9D,QC,8C,3C,3D,8S,AS,8H,8D,10H,5C,7D,2D,7H,JD&turn=1 KS>ne 6H>n draw',1798741491);
INSERT INTO "moves" VALUES('a905b3281fd85ff2',22,'5S>n',1798741491);
INSERT INTO "moves" VALUES('91fba5f163ad341f',0,'questions:10',1798741492);
INSERT INTO "moves" VALUES('91fba5f163ad341f',1,'how-many:4S',1798741492);
INSERT INTO "moves" VALUES('91fba5f163ad341f',2,'answer:4 right',1798741492);
INSERT INTO "moves" VALUES('91fba5f163ad341f',3,'how-many:7C',1798741492);
INSERT INTO "moves" VALUES('0833fffd044edb62',0,'deal:rules=easy&n=7D&e=7C&s=9C&w=9D&hand=JD,5C,6C,AC,10H,5H,QS&bot=KS,6H,QH,KC,5D,3S,10S&stock=QC,2C,AD,9H,10D,AS,QD,10C,2D,2S,6S,4S,JC,6D,8H,3C,2H,7S,5S,4C,AH,8S,3H,KH,7H,JH,3D,8C,9S,JS,8D,4D,4H,KD',1798741492);
INSERT INTO "moves" VALUES('0833fffd044edb62',1,'6C>n',1798741492);
INSERT INTO "moves" VALUES('0833fffd044edb62',2,'5H>n',1798741492);
INSERT INTO "moves" VALUES('0833fffd044edb62',3,'draw',1798741492);
INSERT INTO "moves" VALUES('0833fffd044edb62',4,'KC>ne',1798741492);
INSERT INTO "moves" VALUES('cd1cd6ac1b5b4419',0,'deal:rules=little&n=2D&e=AS&s=2C&w=4S&hand=4C,5S,3S,3C&bot=4D,KS,KH,5D&stock=2S,KC,2H,5H,3H,5C,AH,AD,AC,KD,3D,4H',1798741492);
INSERT INTO "moves" VALUES('cd1cd6ac1b5b4419',1,'draw KS>ne KH>se draw',1798741492);
INSERT INTO "moves" VALUES('59291e8383f2480d',0,'deal:rules=full&runs=1&n=3H&e=5C&s=7S&w=8D&hand=6H,2D,QS,AD,10D,KS,3D&bot=8S,5D,10H,KH,JS,2H,5S&bot=AC,5H,7C,9H,QD,JH,8H&stock=AH,7D,2C,6D,QC,KC,KD,6C,3S,9C,7H,4D,6S,9S,4H,8C,JD,4S,9D,4C,JC,QH,AS,2S,10S,3C,10C',1798741492);
INSERT INTO "moves" VALUES('59291e8383f2480d',1,'s>w',1798741492);
INSERT INTO "moves" VALUES('59291e8383f2480d',2,'KS>ne',1798741492);
INSERT INTO "moves" VALUES('59291e8383f2480d',3,'QS>s',1798741492);
INSERT INTO "moves" VALUES('ee53cd6803212ded',0,'deal:rules=easy&n=QH&e=7H&s=2H&w=4D&hand=9H,6H,6S,QC,9S,8S,9C&bot=KC,8D,3D,KH,AS,JH,JD&stock=3C,2C,5D,JS,8C,QD,7D,3H,KD,JC,6D,8H,2S,3S,6C,AH,4S,10S,7S,QS,4H,5C,AC,5H,5S,4C,2D,10C,7C,KS,9D,AD,10D,10H',1798741492);
INSERT INTO "moves" VALUES('f324eae3b05eb5c8',0,'deal:rules=full&n=7S&hand=6H,2C&bot=AD,5H&stock=9C,3D',1798741492);
INSERT INTO "moves" VALUES('f324eae3b05eb5c8',1,'6H>n',1798741492);
INSERT INTO "moves" VALUES('25f6d7fb307d62ee',0,'deal:rules=full&n=7S&hand=6H,2C&bot=AD,5H&stock=9C,3D',1798741492);
INSERT INTO "moves" VALUES('25f6d7fb307d62ee',1,'hint',1798741492);
INSERT INTO "moves" VALUES('25f6d7fb307d62ee',2,'hint',1798741492);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	group_id INTEGER, 
	nickname TEXT, 
	face TEXT, 
	color TEXT, 
	has_sound BOOLEAN NOT NULL, 
	daily_minutes INTEGER, 
	variant TEXT NOT NULL, 
	variant_is_fixed BOOLEAN NOT NULL, 
	help TEXT NOT NULL, 
	help_is_fixed BOOLEAN NOT NULL, 
	chances JSON NOT NULL, 
	dials JSON NOT NULL, 
	secret TEXT NOT NULL, 
	report_link_hash TEXT, 
	created_at BIGINT NOT NULL, crown TEXT, chosen_cards TEXT, fixed_cards TEXT, language TEXT, report_link_maker_id INTEGER, plays_cards BOOLEAN DEFAULT 0 NOT NULL, gained JSON DEFAULT '{}' NOT NULL, taken_as_known JSON DEFAULT '[]' NOT NULL, castle JSON DEFAULT '{}' NOT NULL, tiles JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT fk_players_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE, 
	CONSTRAINT uq_players_report_link_hash UNIQUE (report_link_hash)
);
INSERT INTO "players" VALUES(1,1,'Sample Zoë','cat','blue',1,NULL,'little',0,'at_once',0,'[false, false, false, false, false]','{"little": 0.68}','',NULL,1798741490,'real-cards','standard',NULL,'es',NULL,0,'{}','[]','{}','["kitchen", "lessons", "rules", "together"]');
INSERT INTO "players" VALUES(2,1,'Sample partner','dog','yellow',1,NULL,'little',0,'at_once',0,'[]','{}','',NULL,1798741490,NULL,NULL,NULL,NULL,NULL,0,'{}','[]','{}','[]');
INSERT INTO "players" VALUES(3,NULL,NULL,NULL,NULL,1,NULL,'little',0,'at_once',0,'[]','{}','',NULL,1798741490,NULL,NULL,NULL,NULL,NULL,0,'{}','[]','{}','[]');
INSERT INTO "players" VALUES(4,NULL,NULL,NULL,NULL,1,NULL,'full',0,'at_once',0,'[]','{}','',NULL,1798741492,NULL,NULL,NULL,NULL,NULL,0,'{}','[]','{}','[]');
CREATE TABLE rooms (
	group_id INTEGER NOT NULL, 
	started_at BIGINT NOT NULL, 
	ends_at BIGINT NOT NULL, 
	led_at BIGINT NOT NULL, 
	is_paused BOOLEAN NOT NULL, 
	is_muted BOOLEAN NOT NULL, 
	activity TEXT NOT NULL, 
	activity_id TEXT NOT NULL, 
	pairing_code TEXT NOT NULL, 
	projector_hash TEXT NOT NULL, 
	slide TEXT NOT NULL, 
	question TEXT NOT NULL, 
	is_revealed BOOLEAN NOT NULL, 
	wants_next_slide BOOLEAN NOT NULL, is_seeking BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (group_id), 
	CONSTRAINT fk_rooms_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "rooms" VALUES(1,1798741492,1798744192,1798741492,0,0,'','9d0fc13e','FJ976M','','','',0,0,0);
CREATE TABLE seat_links (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	device_id INTEGER NOT NULL, 
	salt TEXT NOT NULL, 
	link_hash TEXT, 
	code_hash TEXT, 
	expires_at BIGINT NOT NULL, 
	visitor_hash TEXT, 
	CONSTRAINT pk_seat_links PRIMARY KEY (game_id, seat), 
	CONSTRAINT fk_seat_links_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seat_links_device_id FOREIGN KEY(device_id) REFERENCES devices (id) ON DELETE CASCADE
);
INSERT INTO "seat_links" VALUES('ee53cd6803212ded',1,2,'379d377a3accce4ecdd8d03bae02492109e34017','223606381c4451e675a03f391dc5f94372a9d06db09cde30023d7046fd3d7347','6a362aa457805074091431bd9bd473edd54d5176c8e0fcb9275dd226306e3920',1801333492,'d8c9cf4eb6b1f5e9c25ad0e3952c4aa006369e009da60ebb3ff476d728dd5584');
CREATE TABLE seats (
	id INTEGER NOT NULL, 
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	player_id INTEGER, 
	bot TEXT, 
	score INTEGER, 
	CONSTRAINT pk_seats PRIMARY KEY (id), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "seats" VALUES(1,'5c4b4e1820c0e2b6',0,1,NULL,3);
INSERT INTO "seats" VALUES(2,'3eb6165fcd35f3c4',0,1,NULL,1);
INSERT INTO "seats" VALUES(3,'3eb6165fcd35f3c4',1,NULL,'gentle',0);
INSERT INTO "seats" VALUES(4,'4a6273d5d00ed4fa',0,1,NULL,3);
INSERT INTO "seats" VALUES(5,'8b3ed8228e390d79',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(6,'a1ac93157e264e5a',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(7,'ffad41f027cc255f',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(8,'914977a96fc2669b',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(9,'8e27ea4ce451de39',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,'e6ba5ceb9bbdf434',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(11,'bf193b8781b9741a',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(12,'646123f1dd1fd602',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(13,'90b633ae3cd4ef4b',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(14,'be1c4d68a01bf2e4',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(15,'be1c4d68a01bf2e4',1,NULL,'gentle',NULL);
INSERT INTO "seats" VALUES(16,'dc03e4020690b2e5',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(17,'5c82fb71ab6fa891',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(18,'5c82fb71ab6fa891',1,2,NULL,NULL);
INSERT INTO "seats" VALUES(19,'a905b3281fd85ff2',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(20,'a905b3281fd85ff2',1,NULL,'steady',NULL);
INSERT INTO "seats" VALUES(21,'91fba5f163ad341f',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(22,'0833fffd044edb62',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(23,'0833fffd044edb62',1,2,NULL,NULL);
INSERT INTO "seats" VALUES(24,'cd1cd6ac1b5b4419',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(25,'cd1cd6ac1b5b4419',1,NULL,'gentle',NULL);
INSERT INTO "seats" VALUES(26,'59291e8383f2480d',0,4,NULL,NULL);
INSERT INTO "seats" VALUES(27,'59291e8383f2480d',1,NULL,'gentle',NULL);
INSERT INTO "seats" VALUES(28,'59291e8383f2480d',2,NULL,'clever',NULL);
INSERT INTO "seats" VALUES(29,'ee53cd6803212ded',0,4,NULL,NULL);
INSERT INTO "seats" VALUES(30,'ee53cd6803212ded',1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(31,'f324eae3b05eb5c8',0,4,NULL,NULL);
INSERT INTO "seats" VALUES(32,'f324eae3b05eb5c8',1,NULL,'gentle',NULL);
INSERT INTO "seats" VALUES(33,'25f6d7fb307d62ee',0,4,NULL,NULL);
INSERT INTO "seats" VALUES(34,'25f6d7fb307d62ee',1,NULL,'gentle',NULL);
CREATE TABLE sent_forms (
	ticket_hash TEXT NOT NULL, 
	contents_hash TEXT NOT NULL, 
	answer TEXT, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_sent_forms PRIMARY KEY (ticket_hash)
);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	grownup_id INTEGER NOT NULL, 
	is_locked BOOLEAN NOT NULL, 
	active_at BIGINT NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_grownup_id FOREIGN KEY(grownup_id) REFERENCES grownups (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('af841a402a4c5fc69720adc58b2f8be7e02db88cec93d550251997a578477ddc',1,0,1798741492);
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_settings PRIMARY KEY (name)
);
CREATE TABLE small_group_members (
	player_id INTEGER NOT NULL, 
	small_group_id INTEGER NOT NULL, 
	CONSTRAINT pk_small_group_members PRIMARY KEY (player_id), 
	CONSTRAINT fk_small_group_members_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_small_group_members_small_group_id FOREIGN KEY(small_group_id) REFERENCES small_groups (id) ON DELETE CASCADE
);
INSERT INTO "small_group_members" VALUES(1,1);
INSERT INTO "small_group_members" VALUES(2,1);
CREATE TABLE small_groups (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	group_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT fk_small_groups_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "small_groups" VALUES(1,1,'Sample group');
CREATE TABLE station_turns (
	player_id INTEGER NOT NULL, 
	began_at BIGINT, 
	called_at BIGINT, 
	called_by INTEGER, 
	away_until BIGINT, 
	CONSTRAINT pk_station_turns PRIMARY KEY (player_id), 
	CONSTRAINT fk_station_turns_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_station_turns_called_by FOREIGN KEY(called_by) REFERENCES devices (id) ON DELETE SET NULL
);
INSERT INTO "station_turns" VALUES(1,1798741492,NULL,NULL,NULL);
INSERT INTO "station_turns" VALUES(2,NULL,NULL,NULL,1798741672);
CREATE TABLE stations (
	group_id INTEGER NOT NULL, 
	turn_minutes INTEGER NOT NULL, 
	CONSTRAINT pk_stations PRIMARY KEY (group_id), 
	CONSTRAINT fk_stations_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "stations" VALUES(1,10);
CREATE INDEX ix_guesses_key ON guesses ("key");
CREATE INDEX ix_memberships_group_id ON memberships (group_id);
CREATE INDEX ix_players_group_id ON players (group_id);
CREATE INDEX ix_sessions_grownup_id ON sessions (grownup_id);
CREATE INDEX ix_attempts_game_id ON attempts (game_id);
CREATE INDEX ix_attempts_player_id_at ON attempts (player_id, at);
CREATE INDEX ix_devices_group_id ON devices (group_id);
CREATE INDEX ix_devices_guest_id ON devices (guest_id);
CREATE INDEX ix_devices_player_id ON devices (player_id);
CREATE INDEX ix_seats_game_id ON seats (game_id);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_assignments_partner_id ON assignments (partner_id);
CREATE INDEX ix_assignments_game_id ON assignments (game_id);
CREATE INDEX ix_assignments_player_id ON assignments (player_id);
CREATE INDEX ix_small_groups_group_id ON small_groups (group_id);
CREATE INDEX ix_small_group_members_small_group_id ON small_group_members (small_group_id);
CREATE INDEX ix_station_turns_called_by ON station_turns (called_by);
CREATE INDEX ix_errands_group_id ON errands (group_id);
CREATE INDEX ix_errands_game_id ON errands (game_id);
CREATE INDEX ix_seat_links_device_id ON seat_links (device_id);
CREATE INDEX ix_seat_links_link_hash ON seat_links (link_hash);
CREATE INDEX ix_seat_links_code_hash ON seat_links (code_hash);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('grownups',1);
INSERT INTO "sqlite_sequence" VALUES('groups',1);
INSERT INTO "sqlite_sequence" VALUES('players',4);
INSERT INTO "sqlite_sequence" VALUES('devices',2);
INSERT INTO "sqlite_sequence" VALUES('small_groups',1);
INSERT INTO "sqlite_sequence" VALUES('assignments',4);
COMMIT;
