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
INSERT INTO "assignments" VALUES(1,1,'pairs-easy',2,1798752700,NULL,NULL,1);
INSERT INTO "assignments" VALUES(2,2,'pairs-easy',1,1798752700,NULL,NULL,1);
INSERT INTO "assignments" VALUES(3,1,'check-before',NULL,1798752700,NULL,NULL,1);
INSERT INTO "assignments" VALUES(4,2,'check-before',NULL,1798752700,NULL,NULL,1);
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
INSERT INTO "attempts" VALUES(1,1,'4910b880a4c57be0',1,'planning','shown',0,NULL,1798752697,'king',0);
INSERT INTO "attempts" VALUES(2,1,'4910b880a4c57be0',3,'planning','shown',0,NULL,1798752697,'king',0);
INSERT INTO "attempts" VALUES(3,1,'4910b880a4c57be0',5,'planning','alone',1,NULL,1798752697,'king',0);
INSERT INTO "attempts" VALUES(4,1,'4910b880a4c57be0',7,'planning','alone',1,NULL,1798752697,'king',0);
INSERT INTO "attempts" VALUES(5,1,'4910b880a4c57be0',9,'planning','alone',1,NULL,1798752697,'king',0);
INSERT INTO "attempts" VALUES(6,1,'eb659a50b77cdadd',4,'counting','shown',0,5,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(7,1,'eb659a50b77cdadd',4,'colors','shown',0,NULL,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(8,1,'eb659a50b77cdadd',5,'counting','shown',0,4,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(9,1,'eb659a50b77cdadd',5,'colors','shown',0,NULL,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(10,1,'eb659a50b77cdadd',5,'planning','shown',0,NULL,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(11,1,'eb659a50b77cdadd',6,'counting','shown',0,3,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(12,1,'eb659a50b77cdadd',6,'colors','shown',0,NULL,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(13,1,'eb659a50b77cdadd',6,'planning','shown',0,NULL,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(14,1,'eb659a50b77cdadd',7,'counting','shown',0,2,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(15,1,'eb659a50b77cdadd',7,'colors','shown',0,NULL,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(16,1,'eb659a50b77cdadd',7,'planning','shown',0,NULL,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(17,1,'eb659a50b77cdadd',10,'planning','shown',0,NULL,1798752697,'king',0);
INSERT INTO "attempts" VALUES(18,1,'eb659a50b77cdadd',12,'planning','shown',0,NULL,1798752697,'king',0);
INSERT INTO "attempts" VALUES(19,1,'eb659a50b77cdadd',13,'colors','shown',0,NULL,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(20,1,'eb659a50b77cdadd',13,'planning','shown',0,NULL,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(21,1,'eb659a50b77cdadd',14,'counting','shown',0,4,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(22,1,'eb659a50b77cdadd',14,'colors','shown',0,NULL,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(23,1,'eb659a50b77cdadd',14,'planning','shown',0,NULL,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(24,1,'eb659a50b77cdadd',15,'counting','shown',0,3,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(25,1,'eb659a50b77cdadd',15,'colors','shown',0,NULL,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(26,1,'eb659a50b77cdadd',15,'planning','shown',0,NULL,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(27,1,'eb659a50b77cdadd',16,'counting','shown',0,2,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(28,1,'eb659a50b77cdadd',16,'colors','shown',0,NULL,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(29,1,'eb659a50b77cdadd',16,'planning','shown',0,NULL,1798752697,NULL,0);
INSERT INTO "attempts" VALUES(30,1,'0a515904e7185867',1,'amount','alone',1,4,1798752698,NULL,0);
INSERT INTO "attempts" VALUES(31,1,'267dcfc28794519c',1,'one_fewer','alone',1,4,1798752698,NULL,0);
INSERT INTO "attempts" VALUES(32,1,'ca5fcda505c8aef9',1,'one_fewer','alone',1,4,1798752698,NULL,0);
INSERT INTO "attempts" VALUES(33,1,'8b0ebfe1da246e62',1,'count_down','alone',1,4,1798752698,NULL,0);
INSERT INTO "attempts" VALUES(34,1,'5b5cd6a01a3389b2',1,'next_number','alone',1,4,1798752698,NULL,0);
INSERT INTO "attempts" VALUES(35,1,'9fc71f1ae7364053',1,'counting','alone',1,4,1798752698,NULL,0);
INSERT INTO "attempts" VALUES(36,1,'9fc71f1ae7364053',1,'colors','alone',1,NULL,1798752698,NULL,0);
INSERT INTO "attempts" VALUES(37,1,'2d0114e94578151b',1,'counting','shown',0,6,1798752698,NULL,0);
INSERT INTO "attempts" VALUES(38,1,'657a26d2be45205e',1,'counting','alone',1,4,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(39,1,'b6ece8fdaac76468',2,'counting','shown',0,13,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(40,1,'b6ece8fdaac76468',2,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(41,1,'b6ece8fdaac76468',3,'counting','shown',0,10,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(42,1,'b6ece8fdaac76468',3,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(43,1,'b6ece8fdaac76468',3,'planning','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(44,1,'0694a63132b04ede',1,'counting','shown',0,7,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(45,1,'0694a63132b04ede',1,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(46,1,'0694a63132b04ede',2,'counting','shown',0,6,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(47,1,'0694a63132b04ede',2,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(48,1,'0694a63132b04ede',2,'planning','shown',0,NULL,1798752699,'pile',0);
INSERT INTO "attempts" VALUES(49,1,'0694a63132b04ede',3,'planning','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(50,1,'0694a63132b04ede',8,'planning','shown',0,NULL,1798752699,'king',0);
INSERT INTO "attempts" VALUES(51,1,'0694a63132b04ede',9,'counting','shown',0,13,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(52,1,'0694a63132b04ede',9,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(53,1,'0694a63132b04ede',9,'planning','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(54,1,'0694a63132b04ede',12,'counting','shown',0,12,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(55,1,'0694a63132b04ede',12,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(56,1,'0694a63132b04ede',13,'counting','shown',0,11,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(57,1,'0694a63132b04ede',13,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(58,1,'0694a63132b04ede',13,'planning','shown',0,NULL,1798752699,'pile',0);
INSERT INTO "attempts" VALUES(59,1,'0694a63132b04ede',14,'planning','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(60,1,'0694a63132b04ede',16,'counting','shown',0,12,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(61,1,'0694a63132b04ede',16,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(62,1,'0694a63132b04ede',17,'counting','shown',0,11,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(63,1,'0694a63132b04ede',17,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(64,1,'0694a63132b04ede',17,'planning','shown',0,NULL,1798752699,'pile',0);
INSERT INTO "attempts" VALUES(65,1,'0694a63132b04ede',18,'planning','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(66,1,'0694a63132b04ede',19,'counting','shown',0,7,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(67,1,'0694a63132b04ede',19,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(68,1,'0694a63132b04ede',19,'planning','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(69,1,'0694a63132b04ede',21,'counting','shown',0,6,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(70,1,'0694a63132b04ede',21,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(71,1,'0694a63132b04ede',22,'counting','shown',0,5,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(72,1,'0694a63132b04ede',22,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(73,1,'0694a63132b04ede',22,'planning','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(74,1,'0694a63132b04ede',23,'counting','shown',0,4,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(75,1,'0694a63132b04ede',23,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(76,1,'0694a63132b04ede',23,'planning','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(77,1,'0694a63132b04ede',27,'counting','shown',0,4,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(78,1,'0694a63132b04ede',27,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(79,1,'0694a63132b04ede',28,'counting','shown',0,3,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(80,1,'0694a63132b04ede',28,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(81,1,'0694a63132b04ede',28,'planning','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(82,1,'0694a63132b04ede',29,'counting','shown',0,2,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(83,1,'0694a63132b04ede',29,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(84,1,'0694a63132b04ede',29,'planning','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(85,1,'0694a63132b04ede',31,'counting','shown',0,10,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(86,1,'0694a63132b04ede',31,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(87,1,'0694a63132b04ede',33,'counting','shown',0,13,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(88,1,'0694a63132b04ede',33,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(89,1,'0694a63132b04ede',34,'counting','shown',0,12,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(90,1,'0694a63132b04ede',34,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(91,1,'0694a63132b04ede',34,'planning','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(92,1,'0694a63132b04ede',35,'counting','shown',0,11,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(93,1,'0694a63132b04ede',35,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(94,1,'0694a63132b04ede',35,'planning','shown',0,NULL,1798752699,'pile',0);
INSERT INTO "attempts" VALUES(95,1,'0694a63132b04ede',36,'planning','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(96,1,'0694a63132b04ede',37,'counting','shown',0,6,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(97,1,'0694a63132b04ede',37,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(98,1,'0694a63132b04ede',37,'planning','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(99,1,'0694a63132b04ede',39,'counting','shown',0,6,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(100,1,'0694a63132b04ede',39,'colors','shown',0,NULL,1798752699,NULL,0);
INSERT INTO "attempts" VALUES(101,1,'41049db1e40b449a',1,'planning','shown',0,NULL,1798752700,'king',0);
INSERT INTO "attempts" VALUES(102,1,'41049db1e40b449a',2,'counting','shown',0,10,1798752700,NULL,0);
INSERT INTO "attempts" VALUES(103,1,'41049db1e40b449a',2,'colors','shown',0,NULL,1798752700,NULL,0);
INSERT INTO "attempts" VALUES(104,1,'41049db1e40b449a',2,'planning','shown',0,NULL,1798752700,NULL,0);
INSERT INTO "attempts" VALUES(105,1,'41049db1e40b449a',3,'counting','shown',0,5,1798752700,NULL,0);
INSERT INTO "attempts" VALUES(106,1,'41049db1e40b449a',3,'colors','shown',0,NULL,1798752700,NULL,0);
INSERT INTO "attempts" VALUES(107,1,'41049db1e40b449a',3,'planning','shown',0,NULL,1798752700,NULL,0);
INSERT INTO "attempts" VALUES(108,1,'fcec56f0c4e0e9e5',1,'planning','shown',0,NULL,1798752701,'king',0);
INSERT INTO "attempts" VALUES(109,4,'7de56b4c5a3d11ac',1,'planning','shown',0,NULL,1798752701,'king',0);
INSERT INTO "attempts" VALUES(110,4,'1eadcc05084415d7',1,'planning','shown',0,NULL,1798752701,'king',0);
INSERT INTO "attempts" VALUES(111,4,'1eadcc05084415d7',2,'counting','shown',0,12,1798752701,NULL,0);
INSERT INTO "attempts" VALUES(112,4,'1eadcc05084415d7',2,'colors','shown',0,NULL,1798752701,NULL,0);
INSERT INTO "attempts" VALUES(113,4,'1eadcc05084415d7',2,'planning','shown',0,NULL,1798752701,NULL,0);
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
INSERT INTO "devices" VALUES(1,'43bcd30c9b9704862975650a90beda87bde93631e15f9e3a2e749c256531aea5',1,1798752696,3,1,1,'',NULL,NULL,NULL,1798752696,1,NULL,NULL,0,1);
INSERT INTO "devices" VALUES(2,'79b19405d1aa8f88ebd305b0558a40a8520632b10dd5605953af67e944e8c149',NULL,NULL,4,NULL,0,'',NULL,NULL,NULL,1798752701,NULL,NULL,NULL,0,NULL);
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
INSERT INTO "errands" VALUES(2,1,'little','on-its-way',1,1,'fcec56f0c4e0e9e5');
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
INSERT INTO "games" VALUES('4910b880a4c57be0','lesson','kings',10,'{"topic":"kings","solving":{"puzzle":{"position":"rules=easy&n=2C&w=4H&hand=KC,JH,4C&bot=2H,AC,7C,6H&stock=9C,9H,3S,QS,QD,7D,5D,6C,2D,AH","goal":{"cards":["KC"],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"Put the king in a corner.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"Well done!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":null,"slots":["JH","KC","4C"],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&n=2C&w=4H&hand=KC,JH,4C&bot=2H,AC,7C,6H&stock=9C,9H,3S,QS,QD,7D,5D,6C,2D,AH","moves":["KC>ne"],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":["KC"],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":1,"cards_moved":["KC"]},"has_drawn":false,"needed_help":false,"chosen":[],"has_missed":false},"to_come":[],"done":4,"solved_alone":3,"is_finished":true,"pace":{"seed":577090037,"size":5,"most":5,"is_quick":false,"level":4,"asked":{"level":3,"number":4},"owed":null,"last_number":4,"running":3,"left_to_try":4,"is_closing":false},"seconds":74.19999999999999,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798752696,1798752697,1,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('eb659a50b77cdadd','game','little',16,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":["3H","4S","KD","2C","AH","KC","3D","2S","AD","5S"],"hinted":[]},"notes":{"longest_turn":5,"moved_a_pile":false,"placed_a_king":true,"counted_alone":null,"missed":null,"said":["Tap a card that glows. Then tap the pile that lights up.","You can play another card!"],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"turtle","bot":"gentle","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false}],"turn":{"start":"rules=little&n=5H,4S,3H,2C,AD&e=AS&s=2H,AC&w=4D,3C,2D&ne=KS,5D,4C&se=KC&hand=2S,5S,AH,3D,KD&bot=5C,4H,3S,KH&stock=","moves":["KD>sw","5S>sw","3D>ne","2S>ne","AH>ne"],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":["3H","4S","KD","2C","AH","KC","3D","2S","AD","5S"],"hinted":[]},"goal":null,"needs_close_ups":true,"may_keep_kings":false,"decisions_tried":5,"cards_moved":["KD","3D","AH","2S","5S"]},"dial":0.2,"holder":0,"is_passing":false,"totals":[0,0],"hands_played":0,"is_her_choice":false,"last_game":null,"heard":{"bot":6,"nothing":3,"turn":3,"fits":7,"third_card":2,"ace":1,"take":2,"bot takes":1,"king":2,"one_card_left":1},"asked":[],"is_pair":false,"rematches":0,"own_play":null,"news":{"count":0,"events":[],"cheers":[]},"next_id":"","form":{"moves":10,"misses":0}}',1798752697,1798752697,1,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('c9203c03c8b37bb3','lesson','real-cards',6,'{"topic":"real-cards","solving":{"puzzle":{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"Find the real card that is the same as this one.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"That''s it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":{"ours":"AD","real":["2D","AS","3H","AD"]},"slots":[],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&hand=AS&bot=2S&stock=","moves":[],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"has_drawn":false,"needed_help":false,"chosen":["AD"],"has_missed":false},"to_come":[],"done":4,"solved_alone":3,"is_finished":true,"pace":{"seed":2615398091,"size":10,"most":10,"is_quick":true,"level":4,"asked":{"level":3,"number":0},"owed":null,"last_number":0,"running":3,"left_to_try":3,"is_closing":false},"seconds":58.24999999999999,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798752697,1798752697,1,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('0a515904e7185867','lesson','numbers',1,'{"topic":"numbers","solving":{"puzzle":{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"Every card has a number. It tells how many shapes there are.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Tap each shape to count it. Then tap its number.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"How many shapes are there?","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"You got it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":{"kind":"pips","asks":[{"answer":4,"choices":[5,6,4],"pile":null,"tried":[],"wrong_tries":0}],"cards":["4S"]},"job":null,"slots":[],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&hand=AS&bot=2S&stock=","moves":[],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"has_drawn":false,"needed_help":false,"chosen":[],"has_missed":false},"to_come":[],"done":0,"solved_alone":0,"is_finished":false,"pace":{"seed":2265081540,"size":5,"most":10,"is_quick":true,"level":1,"asked":{"level":1,"number":4},"owed":null,"last_number":4,"running":0,"left_to_try":0,"is_closing":false},"seconds":21.599999999999998,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798752698,1798752698,0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES('267dcfc28794519c','lesson','take-one',1,'{"topic":"take-one","solving":{"puzzle":{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"When one goes away, there is one fewer.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Here are four shapes. Take one away!","flights":[],"spots":["whole"],"cues":{"four":"rung-4"},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"Wonderful!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":{"kind":"take-one","asks":[{"answer":3,"choices":[5,3,4],"pile":null,"tried":[],"wrong_tries":0}],"cards":["4C"]},"job":null,"slots":[],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&hand=AS&bot=2S&stock=","moves":[],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"has_drawn":false,"needed_help":false,"chosen":[],"has_missed":false},"to_come":[],"done":0,"solved_alone":0,"is_finished":false,"pace":{"seed":1109909025,"size":5,"most":10,"is_quick":true,"level":1,"asked":{"level":1,"number":4},"owed":null,"last_number":4,"running":0,"left_to_try":0,"is_closing":false},"seconds":16.099999999999998,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798752698,1798752698,0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES('ca5fcda505c8aef9','lesson','one-fewer',1,'{"topic":"one-fewer","solving":{"puzzle":{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"One fewer means that just one is missing.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"My train has four wagons. Which train has one fewer?","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"That''s it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":{"kind":"fewer","asks":[{"answer":3,"choices":[3,1,2],"pile":null,"tried":[],"wrong_tries":0}],"cards":[]},"job":null,"slots":[],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&hand=AS&bot=2S&stock=","moves":[],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"has_drawn":false,"needed_help":false,"chosen":[],"has_missed":false},"to_come":[],"done":0,"solved_alone":0,"is_finished":false,"pace":{"seed":2339477965,"size":5,"most":10,"is_quick":true,"level":1,"asked":{"level":1,"number":4},"owed":null,"last_number":4,"running":0,"left_to_try":0,"is_closing":false},"seconds":17.5,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798752698,1798752698,0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES('8b0ebfe1da246e62','lesson','stairs',1,'{"topic":"stairs","solving":{"puzzle":{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"The stairs go down. Each step has one block fewer.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Duck is on the four. What is one step down?","flights":[],"spots":[],"cues":{"four":"rung-4"},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"You got it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":{"kind":"stairs","asks":[{"answer":3,"choices":[1,3,2],"pile":null,"tried":[],"wrong_tries":0}],"cards":[]},"job":null,"slots":[],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&hand=AS&bot=2S&stock=","moves":[],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"has_drawn":false,"needed_help":false,"chosen":[],"has_missed":false},"to_come":[],"done":0,"solved_alone":0,"is_finished":false,"pace":{"seed":303769600,"size":5,"most":10,"is_quick":true,"level":1,"asked":{"level":1,"number":4},"owed":null,"last_number":4,"running":0,"left_to_try":0,"is_closing":false},"seconds":21.15,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798752698,1798752698,0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES('bc12633a044e7305','lesson','rocket',1,'{"topic":"rocket","solving":{"puzzle":{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"In this game, we count down, like a rocket.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Now count down from four.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"Wonderful!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":{"kind":"rocket","asks":[{"answer":4,"choices":[1,3,2,4],"pile":null,"tried":[],"wrong_tries":0},{"answer":3,"choices":[1,3,2,4],"pile":null,"tried":[],"wrong_tries":0},{"answer":2,"choices":[1,3,2,4],"pile":null,"tried":[],"wrong_tries":0}],"cards":[]},"job":null,"slots":[],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&hand=AS&bot=2S&stock=","moves":[],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":{"answer":3,"choices":[1,3,2,4],"pile":null,"tried":[],"wrong_tries":0},"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"has_drawn":false,"needed_help":false,"chosen":[],"has_missed":false},"to_come":[],"done":0,"solved_alone":0,"is_finished":false,"pace":{"seed":3555859916,"size":5,"most":10,"is_quick":true,"level":1,"asked":{"level":1,"number":4},"owed":null,"last_number":4,"running":0,"left_to_try":0,"is_closing":false},"seconds":13.05,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798752698,1798752698,0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES('5b5cd6a01a3389b2','lesson','fill-the-gap',1,'{"topic":"fill-the-gap","solving":{"puzzle":{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"These cards count down, but one of them is hiding.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Count down. Which number is hiding?","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"Well done!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":{"kind":"gap","asks":[{"answer":3,"choices":[6,1,3],"pile":null,"tried":[],"wrong_tries":0}],"cards":["5S","4D","3C","2H","AC"]},"job":null,"slots":[],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&hand=AS&bot=2S&stock=","moves":[],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"has_drawn":false,"needed_help":false,"chosen":[],"has_missed":false},"to_come":[],"done":0,"solved_alone":0,"is_finished":false,"pace":{"seed":1271622434,"size":5,"most":10,"is_quick":true,"level":1,"asked":{"level":1,"number":5},"owed":null,"last_number":5,"running":0,"left_to_try":0,"is_closing":false},"seconds":16.799999999999997,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798752698,1798752698,0,0,0,0,0,0,0,0);
INSERT INTO "games" VALUES('beb4d98e955f09a8','lesson','be-the-dealer',1,'{"topic":"be-the-dealer","solving":{"puzzle":{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"shown","intro":[{"line":"Today, you are the dealer. The dealer gets the game ready.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"First, take out the two jokers.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"A joker has a funny hat, and no number.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"It is this one.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":["choice-joker-1","choice-joker-1"],"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"That''s it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":{"laid_out":["AH","joker-2","KS","3C","5S","joker-1"]},"slots":[],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&hand=AS&bot=2S&stock=","moves":[],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":["joker-1"],"wrong_choices":["AH","KS","3C","5S"],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"has_drawn":false,"needed_help":true,"chosen":["joker-2"],"has_missed":false},"to_come":[{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"shown","intro":[{"line":"Now we shuffle, to mix the cards up. Tap the deck!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":["choice-stock","choice-stock"],"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"It is this one.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":["choice-stock","choice-stock"],"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"You got it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":{"riffles":3},"slots":[],"is_asked_again":false,"links":0},{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"helped","intro":[{"line":"Deal four cards to each player, one at a time.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Start with Turtle, and count out loud with me.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"Wonderful!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":{"bots":1,"hand_size":4},"slots":[],"is_asked_again":false,"links":0},{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"Try this one all by yourself.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Put the deck in the middle of the table.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"You got it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":{"game":"little","turned_up":["5S","KH","AD","4S","3D"]},"slots":[],"is_asked_again":false,"links":0}],"done":0,"solved_alone":0,"is_finished":false,"pace":null,"seconds":21.599999999999998,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798752698,1798752698,0,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('28f99b54f2f3fd7f','lesson','is-turtle-right',1,'{"topic":"is-turtle-right","solving":{"puzzle":{"position":"rules=easy&hand=AS&bot=2S&stock=","goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"stage":"shown","intro":[{"line":"With real cards, nothing stops a wrong move. So you do the checking!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Just for this game, Turtle will make some mistakes on purpose.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Turtle plays the red five.","flights":[{"source":"seat-1","target":"n","cards":["5H"]}],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Is Turtle right? Yes, or no?","flights":[],"spots":[],"cues":{"yes":"choice-yes","no":"choice-no"},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Is it one lower? Is it the other color?","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"It is this one.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":["choice-no","choice-no"],"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"That''s it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":{"moves":[{"position":"rules=easy&n=6H&e=JD&s=8S&w=9D&hand=4D,7S,3S,AS&bot=5H,AC,4C,6S&stock=AD,10C,6C,3H,JS,QD,2H,3C,9H,6D&turn=1","to":"n"}]},"slots":[],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&hand=AS&bot=2S&stock=","moves":[],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":["color"],"wrong_choices":["number","corner"],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":[],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"has_drawn":false,"needed_help":true,"chosen":["no"],"has_missed":false},"to_come":[],"done":0,"solved_alone":0,"is_finished":false,"pace":{"seed":2430807682,"size":5,"most":10,"is_quick":true,"level":1,"asked":null,"owed":null,"last_number":0,"running":0,"left_to_try":0,"is_closing":false},"seconds":33.199999999999996,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798752698,1798752698,0,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('9fc71f1ae7364053','practice','practice',1,'{"topic":"practice","solving":{"puzzle":{"position":"rules=little&s=4D&hand=3C,3D,5C,2C&bot=5H,KC,2H,3S&stock=AC,3H,4C,KH,KD,AS,KS,2D,5D,AD","goal":{"cards":["3C"],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"Let''s practice counting down.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Find the card that fits.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"That''s it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":null,"slots":["3D","2C","5C","3C"],"is_asked_again":false,"links":0},"turn":{"start":"rules=little&s=4D&hand=3C,3D,5C,2C&bot=5H,KC,2H,3S&stock=AC,3H,4C,KH,KD,AS,KS,2D,5D,AD","moves":["3C>s"],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":["3C"],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":1,"cards_moved":["3C"]},"has_drawn":false,"needed_help":false,"chosen":[],"has_missed":false},"to_come":[],"done":0,"solved_alone":0,"is_finished":false,"pace":{"seed":1112765886,"size":5,"most":10,"is_quick":true,"level":1,"asked":{"level":1,"number":4},"owed":null,"last_number":4,"running":0,"left_to_try":0,"is_closing":false},"seconds":13.649999999999999,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798752698,1798752698,0,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('5c85081e57325fa0','way_out','way-out',1,'{"topic":"way-out","solving":{"puzzle":{"position":"rules=little&n=3S,2D,AC&e=3H&s=3C,2H,AS&w=4S,3D,2C&hand=KD,5C&bot=5D,4H&stock=AD,5H","goal":{"cards":["KD","5C"],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"This is your chain. Each move colors one link.","flights":[],"spots":["chain"],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Can you play all your cards in one turn?","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"All your cards are gone. What a chain!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":"win","cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":null,"slots":[],"is_asked_again":false,"links":2},"turn":{"start":"rules=little&n=3S,2D,AC&e=3H&s=3C,2H,AS&w=4S,3D,2C&hand=KD,5C&bot=5D,4H&stock=AD,5H","moves":["KD>ne"],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":["KD","5C"],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":1,"cards_moved":["KD"]},"has_drawn":false,"needed_help":false,"chosen":[],"has_missed":false},"to_come":[],"done":0,"solved_alone":0,"is_finished":false,"pace":null,"seconds":19.85,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":{"level":0.0,"misses":0,"longest":0,"game":"little","seed":1858166072,"made":[],"is_new":true,"is_closing":false}}',1798752698,1798752698,0,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('2d0114e94578151b','lesson','hold-back',1,'{"topic":"hold-back","solving":{"puzzle":{"position":"rules=easy&w=6C&hand=5D,KC,7H&bot=4S,7C,4C,3H&stock=4H,5S,5C,3D,2D,10D,9C,9D,2C,4D","goal":{"cards":["5D"],"any_move":false,"draw":true,"holds_back":true},"stage":"shown","intro":[{"line":"A king in the corner gives the other player a place for a queen.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"king-helps","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"There is always a corner for your king. You may play him now, but the trick is to keep him for later!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"king-kept","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Try the trick! Keep your king until you can play all your cards. Play the others that fit.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Watch me first.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Five is one fewer than six.","flights":[],"spots":["w"],"cues":{"six":"rung-6","five":"rung-5"},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Put the red five here.","flights":[],"spots":["w"],"cues":{},"ask":null,"gesture":["5D","w"],"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Now you try!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"You got it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":null,"slots":["KC","5D","7H"],"is_asked_again":false,"links":0},"turn":{"start":"rules=easy&w=6C&hand=5D,KC,7H&bot=4S,7C,4C,3H&stock=4H,5S,5C,3D,2D,10D,9C,9D,2C,4D","moves":["5D>w"],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":["5D"],"hinted":[]},"goal":{"cards":["5D"],"any_move":false,"draw":true,"holds_back":true},"needs_close_ups":false,"may_keep_kings":true,"decisions_tried":1,"cards_moved":["5D"]},"has_drawn":false,"needed_help":true,"chosen":[],"has_missed":false},"to_come":[{"position":"rules=easy&w=6H&hand=KD,5S&bot=7H,KC,6C,QC&stock=10D,JH,JS,JC,4D,6S,8S,4C,7D,JD","goal":{"cards":["KD","5S"],"any_move":false,"draw":false,"holds_back":true},"stage":"shown","intro":[{"line":"You can play all your cards now, so play your king too!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Watch me first.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Put the red king here.","flights":[],"spots":["ne"],"cues":{},"ask":null,"gesture":["KD","ne"],"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Now you try!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"Well done!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":null,"slots":["KD","5S"],"is_asked_again":false,"links":0},{"position":"rules=easy&e=4H&w=6C&hand=KS,7H&bot=8D,3D,QD,2S&stock=10C,2C,KD,3H,AH,QS,6H,10S,9D,5H","goal":{"cards":[],"any_move":false,"draw":true,"holds_back":true},"stage":"helped","intro":[{"line":"Try the trick! Keep your king until you can play all your cards. Play the others that fit.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"Wonderful!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":null,"slots":["7H","KS"],"is_asked_again":false,"links":0},{"position":"rules=easy&n=9C&e=7H&hand=KC,QH,8D&bot=AD,7C,6C,JS&stock=3D,AC,4C,KS,JH,3C,AS,2D,KH,9H","goal":{"cards":["KC","QH","8D"],"any_move":false,"draw":false,"holds_back":true},"stage":"helped","intro":[{"line":"Try the trick! Keep your king until you can play all your cards. Play the others that fit.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"You got it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":null,"slots":["QH","8D","KC"],"is_asked_again":false,"links":0},{"position":"rules=easy&e=9H&s=7C&hand=8S,6D,KS,10D&bot=AH,3H,5H,5S&stock=9C,6C,8D,4C,JH,4D,7D,4S,JS,7H","goal":{"cards":["8S","6D"],"any_move":false,"draw":true,"holds_back":true},"stage":"alone","intro":[{"line":"Try this one all by yourself.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Try the trick! Keep your king until you can play all your cards. Play the others that fit.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"Well done!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":null,"slots":["10D","8S","6D","KS"],"is_asked_again":false,"links":0}],"done":0,"solved_alone":0,"is_finished":false,"pace":null,"seconds":40.8,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798752698,1798752698,0,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('0102449b393c78c6','game','full',0,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"turtle","bot":"gentle","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false}],"turn":{"start":"rules=full&n=7S&e=AS&s=AC&w=AD&hand=6H&bot=9D,QS&stock=3S,JC","moves":[],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":true,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":null,"needs_close_ups":true,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"dial":0.2,"holder":0,"is_passing":false,"totals":[0,0],"hands_played":0,"is_her_choice":false,"last_game":"standard","heard":{},"asked":[],"is_pair":false,"rematches":0,"own_play":{"alone":0,"helped":0},"news":{"count":0,"events":[],"cheers":[]},"next_id":"","form":{"moves":0,"misses":0}}',1798752698,1798752698,0,0,0,0,1,0,0,0);
INSERT INTO "games" VALUES('657a26d2be45205e','lesson','one-lower',1,'{"topic":"one-lower","solving":{"puzzle":{"position":"rules=little&w=4D&hand=3S,5C,4S&bot=KD,2S,AH,AC&stock=3D,5H,2H,KH,3C,KS,2D,4C,5D,3H","goal":{"cards":["3S"],"any_move":false,"draw":false,"holds_back":false},"stage":"alone","intro":[{"line":"Each card is one lower than the card before it.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null},{"line":"Find the card that is one lower.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":[],"language":null,"close_up":null}],"outro":[{"line":"Well done!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false,"note":"","sound":null,"cheers":["owl"],"language":null,"close_up":null}],"opponent":"turtle","count":null,"job":null,"slots":["3S","4S","5C"],"is_asked_again":false,"links":0},"turn":{"start":"rules=little&w=4D&hand=3S,5C,4S&bot=KD,2S,AH,AC&stock=3D,5H,2H,KH,3C,KS,2D,4C,5D,3H","moves":["3S>w"],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":["3S"],"any_move":false,"draw":false,"holds_back":false},"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":1,"cards_moved":["3S"]},"has_drawn":false,"needed_help":false,"chosen":[],"has_missed":false},"to_come":[],"done":0,"solved_alone":0,"is_finished":false,"pace":{"seed":977619186,"size":5,"most":10,"is_quick":true,"level":1,"asked":{"level":1,"number":4},"owed":null,"last_number":4,"running":0,"left_to_try":0,"is_closing":false},"seconds":16.45,"hard_steps":[],"is_set_aside":false,"easier":null,"had_its_crown":false,"climb":null}',1798752699,1798752699,0,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('b6ece8fdaac76468','game','easy',4,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":false,"since_held_back":3,"clues":{"glowed":["9C","QD"],"hinted":[]},"notes":{"longest_turn":2,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":["You can play another card!"],"found_alone":[]},"tablet_id":1,"is_new":true,"color":null,"language":"","knows":{"tapping":true,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"dog","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":1,"is_new":true,"color":null,"language":"","knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false}],"turn":{"start":"rules=easy&n=7S&e=JH&s=10D,9C&w=4D&ne=KC,QD&hand=QC,10H,2H,AD,2C,7D&bot=5D,6C,AS,10S,5S,JS,AC&stock=8H,JC,7H,AH,QS,5C,JD,KH,6H,3C,7C,3H,4H,KD,9H,QH,3D,4C,8C,10C,6D,2S,KS,6S,2D,8S,5H,3S,9S,8D,4S,9D&turn=1","moves":[],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":null,"needs_close_ups":false,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"dial":0.68,"holder":1,"is_passing":true,"totals":[0,0],"hands_played":0,"is_her_choice":false,"last_game":null,"heard":{"turn":1,"fits":2,"take":1},"asked":[],"is_pair":false,"rematches":0,"own_play":null,"news":{"count":3,"events":[{"line":"The red queen.","flights":[{"source":"seat-0","target":"ne","cards":["QD"]}],"spots":[]},{"line":"The black nine.","flights":[{"source":"seat-0","target":"s","cards":["9C"]}],"spots":[]},{"line":"Cat takes a card.","flights":[{"source":"stock","target":"seat-0","cards":[]}],"spots":[]}],"cheers":[]},"next_id":"","form":{"moves":2,"misses":0}}',1798752699,1798752699,0,1,0,0,0,0,0,3);
INSERT INTO "games" VALUES('0694a63132b04ede','game','full',39,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[false,false,false,false,false,false,false,false]},"is_first_game":false,"since_held_back":3,"clues":{"glowed":["5D","3H"],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":["You can play another card!","Here is a tip. Move a pile to make a space."],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":true,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"bear","bot":"steady","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false}],"turn":{"start":"rules=full&target=25&n=8S,7H,6S&e=AS&s=4S&w=6D,5C,4H&ne=KD,QC&hand=3H,5S,9C,AC,9H,5D,4D&bot=2H,QS&stock=7D,2D,AH,2C,5H,10C,KH,JD,10S,4C,3S,KC,9S,10H,AD,7S,8H,7C,QH,JH,KS,JS,6H,2S,9D,JC,6C,QD,8C,10D,8D,3D,3C","moves":["5D>n"],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":["5D","3H"],"hinted":[]},"goal":null,"needs_close_ups":true,"may_keep_kings":false,"decisions_tried":1,"cards_moved":["5D"]},"dial":0.68,"holder":0,"is_passing":false,"totals":[0,5],"hands_played":1,"is_her_choice":false,"last_game":null,"heard":{"fits":15,"pile":4,"space":4,"take":7,"bot":27,"nothing":6,"bot takes":7,"turn":8,"king":1,"third_card":2,"ace":1,"one_card_left":1},"asked":[],"is_pair":false,"rematches":0,"own_play":null,"news":{"count":0,"events":[],"cheers":[]},"next_id":"","form":{"moves":24,"misses":0}}',1798752699,1798752699,0,1,1,0,0,0,0,0);
INSERT INTO "games" VALUES('460c2defa4e6b4f7','check','check-before',3,'{"topic":"check-before","items":[{"asked":"how-many","shown":["4C"],"choices":["4C","5D","6D"],"answer":"4C"},{"asked":"how-many","shown":["7H"],"choices":["7H","8C","6S"],"answer":"7H"},{"asked":"next","shown":["5H","4S","3D"],"choices":["6C","4S","2S"],"answer":"2S"},{"asked":"next","shown":["8D","7S","6H"],"choices":["3S","4S","5S"],"answer":"5S"},{"asked":"next","shown":["10D","9C","8D"],"choices":["9C","7S","6S"],"answer":"7S"},{"asked":"lower","shown":["5C"],"choices":["4D","6D","5H"],"answer":"4D"},{"asked":"lower","shown":["9C"],"choices":["6H","8H","7D"],"answer":"8H"},{"asked":"fits","shown":["4D"],"choices":["3C","3H","5C"],"answer":"3C"},{"asked":"fits","shown":["7H"],"choices":["6H","6C","8S"],"answer":"6C"},{"asked":"fits","shown":["10C"],"choices":["9C","8D","9D"],"answer":"9D"}],"answers":["4C"],"is_asking":true}',1798752700,1798752700,0,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('41049db1e40b449a','game','easy',4,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[false,false,false,false,false,false,false,false]},"is_first_game":false,"since_held_back":4,"clues":{"glowed":["9C","KC","4D"],"hinted":[]},"notes":{"longest_turn":3,"moved_a_pile":false,"placed_a_king":true,"counted_alone":null,"missed":null,"said":["You can play another card!"],"found_alone":[]},"tablet_id":0,"is_new":false,"color":"blue","language":"es","knows":{"tapping":true,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"dog","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":false,"since_held_back":2,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":["Tap a card that glows. Then tap the pile that lights up."],"found_alone":[]},"tablet_id":0,"is_new":true,"color":"yellow","language":"","knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false}],"turn":{"start":"rules=easy&n=7S&e=5S,4D&s=QH&w=10H,9C&ne=KC&hand=8S,9D,5C,5H,4S&bot=8D,10S,7C,9H,6D,AH,KD&stock=AC,10C,6C,3H,8H,QS,5D,2H,8C,KS,3C,4C,JC,6S,2S,6H,KH,AD,JH,3S,JD,2D,AS,2C,4H,JS,10D,QC,QD,3D,7D,9S,7H&turn=1","moves":[],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":null,"needs_close_ups":true,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"dial":0.0,"holder":1,"is_passing":false,"totals":[0,0],"hands_played":0,"is_her_choice":false,"last_game":null,"heard":{"king":1,"fits":2,"third_card":1,"take":1},"asked":[],"is_pair":true,"rematches":0,"own_play":null,"news":{"count":0,"events":[],"cheers":[]},"next_id":"","form":{"moves":3,"misses":0}}',1798752700,1798752700,0,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('fcec56f0c4e0e9e5','game','little',1,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[false,false,false,false,false,false,false,false]},"is_first_game":false,"since_held_back":2,"clues":{"glowed":["KS"],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":false,"color":null,"language":null,"knows":{"tapping":true,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"turtle","bot":"gentle","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false}],"turn":{"start":"rules=little&n=AS&e=5D&s=4S&w=3S&ne=KH&hand=AC,KS,4H,3C&bot=5S,KC,2H,KD&stock=3D,2S,4C,AD,2C,AH,4D,5H,2D,3H,5C","moves":["KS>se"],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":{"answer":2,"choices":[1,2,4],"pile":"w","tried":[],"wrong_tries":0},"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":["KS"],"hinted":[]},"goal":null,"needs_close_ups":true,"may_keep_kings":false,"decisions_tried":1,"cards_moved":["KS"]},"dial":0.68,"holder":0,"is_passing":false,"totals":[0,0],"hands_played":0,"is_her_choice":false,"last_game":null,"heard":{"king":1},"asked":[3],"is_pair":false,"rematches":0,"own_play":null,"news":{"count":0,"events":[],"cheers":[]},"next_id":"","form":{"moves":0,"misses":0}}',1798752701,1798752701,0,1,0,1,0,0,0,0);
INSERT INTO "games" VALUES('7de56b4c5a3d11ac','game','full',1,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":["KD","JS"],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":["Tap a card that glows. Then tap the pile that lights up.","You can play another card!"],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"turtle","bot":"gentle","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"fox","bot":"clever","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false}],"turn":{"start":"rules=full&runs=1&n=QH&e=10S&s=2H&w=8D&hand=6D,6H,JS,JH,4C,10C,KD&bot=KC,QD,5S,4D,2C,7H,3H&bot=2S,QC,9S,6C,3D,KH,JD&stock=7D,KS,5C,3S,8H,9H,7C,3C,5D,QS,5H,4H,8S,AD,8C,7S,9C,10H,JC,9D,AH,10D,4S,AC,2D,6S,AS","moves":["KD>ne"],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":["KD","JS"],"hinted":[]},"goal":null,"needs_close_ups":true,"may_keep_kings":false,"decisions_tried":1,"cards_moved":["KD"]},"dial":0.2,"holder":0,"is_passing":false,"totals":[0,0,0],"hands_played":0,"is_her_choice":false,"last_game":null,"heard":{"king":1},"asked":[],"is_pair":false,"rematches":0,"own_play":null,"news":{"count":0,"events":[],"cheers":[]},"next_id":"","form":{"moves":0,"misses":0}}',1798752701,1798752701,0,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('1eadcc05084415d7','game','easy',3,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":false,"since_held_back":3,"clues":{"glowed":["JS","KC"],"hinted":[]},"notes":{"longest_turn":2,"moved_a_pile":false,"placed_a_king":true,"counted_alone":null,"missed":null,"said":["Tap a card that glows. Then tap the pile that lights up.","You can play another card!"],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"squirrel","bot":"thrifty","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false}],"turn":{"start":"rules=easy&n=8S&e=QH,JS,10D&s=JC&w=9C&ne=KC&hand=2D,7C,5C,JD,6H,4D&bot=3S,10S,6S,3C,KS,QS,4H&stock=JH,KH,2S,KD,8H,8D,AH,QD,9S,5D,5S,AD,3H,2C,6C,7D,2H,8C,7H,3D,9D,4S,5H,10H,4C,AS,7S,6D,9H,AC,10C,QC","moves":[],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":["JS","KC"],"hinted":[]},"goal":null,"needs_close_ups":true,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"dial":0.2,"holder":0,"is_passing":false,"totals":[0,0],"hands_played":0,"is_her_choice":false,"last_game":null,"heard":{"king":1,"fits":1,"take":1,"bot":1,"nothing":1},"asked":[],"is_pair":false,"rematches":0,"own_play":null,"news":{"count":0,"events":[],"cheers":[]},"next_id":"","form":{"moves":2,"misses":0}}',1798752701,1798752701,0,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('dacd0f85d6c0bc60','game','easy',0,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":false,"since_held_back":2,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":["Tap a card that glows. Then tap the pile that lights up."],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":true,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"dog","bot":null,"fading":{"level":"on_request","is_fixed":true,"chances":[]},"is_first_game":false,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":-1,"is_new":false,"color":null,"language":"en","knows":{"tapping":true,"passing":true,"next_number":true,"the_ace":true,"what_fits":true,"holding_back":false},"is_grownup":true,"is_away":false}],"turn":{"start":"rules=easy&n=JH&e=2C&s=8C&w=JC&hand=QS,7H,QC,KD,2D,5S,KS&bot=4C,JS,4D,KH,10C,3H,AS&stock=7S,QH,10D,7C,JD,6S,6H,2S,10H,AD,5H,AC,3S,2H,4H,KC,3C,8S,9H,5D,6D,5C,AH,9S,8D,8H,7D,4S,10S,9D,3D,6C,QD,9C","moves":[],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":[],"hinted":[]},"goal":null,"needs_close_ups":true,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"dial":0.2,"holder":0,"is_passing":false,"totals":[0,0],"hands_played":0,"is_her_choice":false,"last_game":null,"heard":{},"asked":[],"is_pair":false,"rematches":0,"own_play":null,"news":{"count":1,"events":[{"line":"Look who has come to play!","flights":[],"spots":["seat-1"]}],"cheers":[]},"next_id":"","form":{"moves":0,"misses":0}}',1798752701,1798752701,0,0,0,0,0,0,0,1);
INSERT INTO "games" VALUES('40e71d4224ee513f','try','full',1,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":["6H"],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":["Tap a card that glows. Then tap the pile that lights up.","You can play another card!"],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"turtle","bot":"gentle","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false}],"turn":{"start":"rules=full&n=7S&hand=6H,2C&bot=AD,5H&stock=9C,3D","moves":["6H>n"],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":null,"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":["6H"],"hinted":[]},"goal":null,"needs_close_ups":true,"may_keep_kings":false,"decisions_tried":1,"cards_moved":["6H"]},"dial":0.2,"holder":0,"is_passing":false,"totals":[0,0],"hands_played":0,"is_her_choice":false,"last_game":null,"heard":{"one_card_left":1,"fits":1},"asked":[],"is_pair":false,"rematches":0,"own_play":null,"news":{"count":0,"events":[],"cheers":[]},"next_id":"","form":{"moves":0,"misses":0}}',1798752701,1798752701,0,1,0,0,0,0,0,0);
INSERT INTO "games" VALUES('5ac28ae1f8444994','try','full',2,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":["6H"],"hinted":["6H"]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":["Tap a card that glows. Then tap the pile that lights up."],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false},{"face":"turtle","bot":"gentle","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null,"is_new":true,"color":null,"language":null,"knows":{"tapping":false,"passing":false,"next_number":false,"the_ace":false,"what_fits":false,"holding_back":false},"is_grownup":false,"is_away":false}],"turn":{"start":"rules=full&n=7S&hand=6H,2C&bot=AD,5H&stock=9C,3D","moves":[],"decision":{"glow_after":0,"hints":2,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false,"ask":{"answer":6,"choices":[8,6,5],"pile":"n","tried":[],"wrong_tries":0},"has_answered":false,"right_choices":[],"wrong_choices":[],"never_glows":false,"explained":null},"clues":{"glowed":["6H"],"hinted":["6H"]},"goal":null,"needs_close_ups":true,"may_keep_kings":false,"decisions_tried":0,"cards_moved":[]},"dial":0.2,"holder":0,"is_passing":false,"totals":[0,0],"hands_played":0,"is_her_choice":false,"last_game":null,"heard":{},"asked":[],"is_pair":false,"rematches":0,"own_play":null,"news":{"count":0,"events":[],"cheers":[]},"next_id":"","form":{"moves":0,"misses":0}}',1798752701,1798752701,0,0,0,0,0,0,0,0);
CREATE TABLE groups (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	time_zone TEXT NOT NULL, 
	is_sample BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL
, allows_seat_links BOOLEAN DEFAULT 1 NOT NULL);
INSERT INTO "groups" VALUES(1,'Sample teacher''s class','class','America/Chicago',0,1798752695,1);
CREATE TABLE grownups (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	is_sample BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, recovery_hash TEXT, language TEXT, 
	CONSTRAINT uq_grownups_name_key UNIQUE (name_key)
);
INSERT INTO "grownups" VALUES(1,'Sample teacher','sample teacher','scrypt:32768:8:1$NGCVxcSUPXAoIzeh$4e7aa3e4272ff161f72812e692c330c2cf5b8d936b85654bdba2ccc4d6e0a59f5f4f3f4875a8ca6819cb5d6dded3f7459a3571368987d7d2895e96a59d806d6c',0,1798752695,NULL,'en');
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
INSERT INTO "join_codes" VALUES('MTNDKP',1,1798753600);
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
INSERT INTO "moves" VALUES('4910b880a4c57be0',0,'deal:rules=little&s=4C&w=2D&hand=KS&bot=4H,3D,5D,3C&stock=AH,2S,AS,5H,2H,2C,4D,5C,AD,KC',1798752696);
INSERT INTO "moves" VALUES('4910b880a4c57be0',1,'KS>ne',1798752697);
INSERT INTO "moves" VALUES('4910b880a4c57be0',2,'deal:rules=little&n=3C&e=5H&hand=KD,4D&bot=4S,AH,AC,2H&stock=4C,3S,5C,KC,3D,2S,5D,KS,4H,5S',1798752697);
INSERT INTO "moves" VALUES('4910b880a4c57be0',3,'KD>ne',1798752697);
INSERT INTO "moves" VALUES('4910b880a4c57be0',4,'deal:rules=little&n=4D&e=2C&hand=KD,3D&bot=3S,5C,5S,AS&stock=4S,AH,KH,5D,2D,KS,5H,AC,KC,2H',1798752697);
INSERT INTO "moves" VALUES('4910b880a4c57be0',5,'KD>ne',1798752697);
INSERT INTO "moves" VALUES('4910b880a4c57be0',6,'deal:rules=little&s=5C&w=3H&se=KD&hand=KC,4C,2D&bot=AC,2S,AD,KH&stock=5H,3D,4H,2H,4S,3S,5D,AS,3C,KS',1798752697);
INSERT INTO "moves" VALUES('4910b880a4c57be0',7,'KC>ne',1798752697);
INSERT INTO "moves" VALUES('4910b880a4c57be0',8,'deal:rules=easy&n=2C&w=4H&hand=KC,JH,4C&bot=2H,AC,7C,6H&stock=9C,9H,3S,QS,QD,7D,5D,6C,2D,AH',1798752697);
INSERT INTO "moves" VALUES('4910b880a4c57be0',9,'KC>ne',1798752697);
INSERT INTO "moves" VALUES('eb659a50b77cdadd',0,'deal:rules=little&n=5H&e=AS&s=2H&w=4D&hand=2S,AD,5S,2C&bot=AC,5C,3C,4H&stock=AH,2D,3H,KS,4S,5D,3D,3S,KC,4C,KD,KH',1798752697);
INSERT INTO "moves" VALUES('eb659a50b77cdadd',1,'draw 3C>w draw',1798752697);
INSERT INTO "moves" VALUES('eb659a50b77cdadd',2,'draw 2D>w AC>s draw',1798752697);
INSERT INTO "moves" VALUES('eb659a50b77cdadd',3,'draw KS>ne draw',1798752697);
INSERT INTO "moves" VALUES('eb659a50b77cdadd',4,'4S>n',1798752697);
INSERT INTO "moves" VALUES('eb659a50b77cdadd',5,'3H>n',1798752697);
INSERT INTO "moves" VALUES('eb659a50b77cdadd',6,'2C>n',1798752697);
INSERT INTO "moves" VALUES('eb659a50b77cdadd',7,'AD>n',1798752697);
INSERT INTO "moves" VALUES('eb659a50b77cdadd',8,'draw 5D>ne draw',1798752697);
INSERT INTO "moves" VALUES('eb659a50b77cdadd',9,'draw draw',1798752697);
INSERT INTO "moves" VALUES('eb659a50b77cdadd',10,'KC>se',1798752697);
INSERT INTO "moves" VALUES('eb659a50b77cdadd',11,'draw 4C>ne draw',1798752697);
INSERT INTO "moves" VALUES('eb659a50b77cdadd',12,'KD>sw',1798752697);
INSERT INTO "moves" VALUES('eb659a50b77cdadd',13,'5S>sw',1798752697);
INSERT INTO "moves" VALUES('eb659a50b77cdadd',14,'3D>ne',1798752697);
INSERT INTO "moves" VALUES('eb659a50b77cdadd',15,'2S>ne',1798752697);
INSERT INTO "moves" VALUES('eb659a50b77cdadd',16,'AH>ne',1798752697);
INSERT INTO "moves" VALUES('c9203c03c8b37bb3',0,'deal:rules=easy&hand=AS&bot=2S&stock=',1798752697);
INSERT INTO "moves" VALUES('c9203c03c8b37bb3',1,'choice:6D',1798752697);
INSERT INTO "moves" VALUES('c9203c03c8b37bb3',2,'deal:rules=easy&hand=AS&bot=2S&stock=',1798752697);
INSERT INTO "moves" VALUES('c9203c03c8b37bb3',3,'choice:KH',1798752697);
INSERT INTO "moves" VALUES('c9203c03c8b37bb3',4,'deal:rules=easy&hand=AS&bot=2S&stock=',1798752697);
INSERT INTO "moves" VALUES('c9203c03c8b37bb3',5,'choice:AD',1798752697);
INSERT INTO "moves" VALUES('0a515904e7185867',0,'deal:rules=easy&hand=AS&bot=2S&stock=',1798752698);
INSERT INTO "moves" VALUES('0a515904e7185867',1,'answer:4',1798752698);
INSERT INTO "moves" VALUES('267dcfc28794519c',0,'deal:rules=easy&hand=AS&bot=2S&stock=',1798752698);
INSERT INTO "moves" VALUES('267dcfc28794519c',1,'answer:3',1798752698);
INSERT INTO "moves" VALUES('ca5fcda505c8aef9',0,'deal:rules=easy&hand=AS&bot=2S&stock=',1798752698);
INSERT INTO "moves" VALUES('ca5fcda505c8aef9',1,'answer:3',1798752698);
INSERT INTO "moves" VALUES('8b0ebfe1da246e62',0,'deal:rules=easy&hand=AS&bot=2S&stock=',1798752698);
INSERT INTO "moves" VALUES('8b0ebfe1da246e62',1,'answer:3',1798752698);
INSERT INTO "moves" VALUES('bc12633a044e7305',0,'deal:rules=easy&hand=AS&bot=2S&stock=',1798752698);
INSERT INTO "moves" VALUES('bc12633a044e7305',1,'answer:4',1798752698);
INSERT INTO "moves" VALUES('5b5cd6a01a3389b2',0,'deal:rules=easy&hand=AS&bot=2S&stock=',1798752698);
INSERT INTO "moves" VALUES('5b5cd6a01a3389b2',1,'answer:3',1798752698);
INSERT INTO "moves" VALUES('beb4d98e955f09a8',0,'deal:rules=easy&hand=AS&bot=2S&stock=',1798752698);
INSERT INTO "moves" VALUES('beb4d98e955f09a8',1,'choice:joker-2',1798752698);
INSERT INTO "moves" VALUES('28f99b54f2f3fd7f',0,'deal:rules=easy&hand=AS&bot=2S&stock=',1798752698);
INSERT INTO "moves" VALUES('28f99b54f2f3fd7f',1,'choice:no',1798752698);
INSERT INTO "moves" VALUES('9fc71f1ae7364053',0,'deal:rules=little&s=4D&hand=3C,3D,5C,2C&bot=5H,KC,2H,3S&stock=AC,3H,4C,KH,KD,AS,KS,2D,5D,AD',1798752698);
INSERT INTO "moves" VALUES('9fc71f1ae7364053',1,'3C>s',1798752698);
INSERT INTO "moves" VALUES('5c85081e57325fa0',0,'deal:rules=little&n=3S,2D,AC&e=3H&s=3C,2H,AS&w=4S,3D,2C&hand=KD,5C&bot=5D,4H&stock=AD,5H',1798752698);
INSERT INTO "moves" VALUES('5c85081e57325fa0',1,'KD>ne',1798752698);
INSERT INTO "moves" VALUES('2d0114e94578151b',0,'deal:rules=easy&w=6C&hand=5D,KC,7H&bot=4S,7C,4C,3H&stock=4H,5S,5C,3D,2D,10D,9C,9D,2C,4D',1798752698);
INSERT INTO "moves" VALUES('2d0114e94578151b',1,'5D>w',1798752698);
INSERT INTO "moves" VALUES('0102449b393c78c6',0,'deal:rules=full&n=7S&e=AS&s=AC&w=AD&hand=6H&bot=9D,QS&stock=3S,JC',1798752698);
INSERT INTO "moves" VALUES('657a26d2be45205e',0,'deal:rules=little&w=4D&hand=3S,5C,4S&bot=KD,2S,AH,AC&stock=3D,5H,2H,KH,3C,KS,2D,4C,5D,3H',1798752699);
INSERT INTO "moves" VALUES('657a26d2be45205e',1,'3S>w',1798752699);
INSERT INTO "moves" VALUES('b6ece8fdaac76468',0,'deal:rules=easy&n=7S&e=JH&s=10D&w=4D&ne=KC&hand=9C,QC,QD,10H,2H,AD,2C&bot=5D,6C,AS,10S,5S,JS,AC&stock=7D,8H,JC,7H,AH,QS,5C,JD,KH,6H,3C,7C,3H,4H,KD,9H,QH,3D,4C,8C,10C,6D,2S,KS,6S,2D,8S,5H,3S,9S,8D,4S,9D',1798752699);
INSERT INTO "moves" VALUES('b6ece8fdaac76468',2,'QD>ne',1798752699);
INSERT INTO "moves" VALUES('b6ece8fdaac76468',3,'9C>s',1798752699);
INSERT INTO "moves" VALUES('b6ece8fdaac76468',4,'draw',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',0,'deal:rules=full&target=25&n=5C&e=7C&s=AD&w=QC&hand=6C,AS,2H,4C,6D,QS,3H&bot=2D,8S,4H,9H,6H,7H,AH&stock=QH,10H,5S,AC,8C,4D,KS,8D,10S,KD,JS,10D,JD,10C,5H,2S,QD,KH,JC,3D,3C,9D,9S,KC,8H,7S,JH,9C,5D,7D,6S,2C,4S,3S',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',1,'6D>e',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',2,'n>e',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',3,'QS>n',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',4,'draw 4H>e draw',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',5,'draw draw',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',6,'draw draw',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',7,'draw draw',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',8,'KS>ne',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',9,'QH>ne',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',10,'draw draw',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',11,'draw KD>se n>se 10H>n draw',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',12,'JS>ne',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',13,'n>ne',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',14,'10S>n',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',15,'draw 9H>n 8S>n 7H>n draw',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',16,'JD>w',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',17,'n>w',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',18,'8C>n',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',19,'6C>w',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',20,'draw draw',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',21,'5H>w',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',22,'4C>w',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',23,'3H>w',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',24,'draw 2S>w AH>w draw',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',25,'draw KH>sw w>sw 10D>w draw',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',26,'draw draw',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',27,'3C>e',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',28,'2H>e',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',29,'AS>e',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',30,'draw draw',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',31,'9S>w',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',32,'draw KC>nw 8D>w e>w 10C>e 9D>e n>e 6H>n draw',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',33,'QD>nw',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',34,'JC>nw',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',35,'w>nw',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',36,'8H>w',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',37,'5S>n',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',38,'deal:rules=full&target=25&n=KD&e=AS&s=7H&w=6D&hand=3H,5S,9C,AC,9H,5D,4D&bot=2H,5C,4S,8S,4H,6S,QC&stock=QS,7D,2D,AH,2C,5H,10C,KH,JD,10S,4C,3S,KC,9S,10H,AD,7S,8H,7C,QH,JH,KS,JS,6H,2S,9D,JC,6C,QD,8C,10D,8D,3D,3C&turn=1 QC>n 6S>s 5C>w 4H>w n>ne 8S>n s>n 4S>s draw',1798752699);
INSERT INTO "moves" VALUES('0694a63132b04ede',39,'5D>n',1798752699);
INSERT INTO "moves" VALUES('460c2defa4e6b4f7',0,'questions:10',1798752700);
INSERT INTO "moves" VALUES('460c2defa4e6b4f7',1,'how-many:4C',1798752700);
INSERT INTO "moves" VALUES('460c2defa4e6b4f7',2,'answer:4 right',1798752700);
INSERT INTO "moves" VALUES('460c2defa4e6b4f7',3,'how-many:7H',1798752700);
INSERT INTO "moves" VALUES('41049db1e40b449a',0,'deal:rules=easy&n=7S&e=5S&s=QH&w=10H&hand=9C,KC,8S,9D,5C,5H,4D&bot=8D,10S,7C,9H,6D,AH,KD&stock=4S,AC,10C,6C,3H,8H,QS,5D,2H,8C,KS,3C,4C,JC,6S,2S,6H,KH,AD,JH,3S,JD,2D,AS,2C,4H,JS,10D,QC,QD,3D,7D,9S,7H',1798752700);
INSERT INTO "moves" VALUES('41049db1e40b449a',1,'KC>ne',1798752700);
INSERT INTO "moves" VALUES('41049db1e40b449a',2,'9C>w',1798752700);
INSERT INTO "moves" VALUES('41049db1e40b449a',3,'4D>e',1798752700);
INSERT INTO "moves" VALUES('41049db1e40b449a',4,'draw',1798752700);
INSERT INTO "moves" VALUES('fcec56f0c4e0e9e5',0,'deal:rules=little&n=AS&e=5D&s=4S&w=3S&ne=KH&hand=AC,KS,4H,3C&bot=5S,KC,2H,KD&stock=3D,2S,4C,AD,2C,AH,4D,5H,2D,3H,5C',1798752701);
INSERT INTO "moves" VALUES('fcec56f0c4e0e9e5',1,'KS>se',1798752701);
INSERT INTO "moves" VALUES('7de56b4c5a3d11ac',0,'deal:rules=full&runs=1&n=QH&e=10S&s=2H&w=8D&hand=6D,6H,JS,JH,4C,10C,KD&bot=KC,QD,5S,4D,2C,7H,3H&bot=2S,QC,9S,6C,3D,KH,JD&stock=7D,KS,5C,3S,8H,9H,7C,3C,5D,QS,5H,4H,8S,AD,8C,7S,9C,10H,JC,9D,AH,10D,4S,AC,2D,6S,AS',1798752701);
INSERT INTO "moves" VALUES('7de56b4c5a3d11ac',1,'KD>ne',1798752701);
INSERT INTO "moves" VALUES('1eadcc05084415d7',0,'deal:rules=easy&n=8S&e=QH&s=JC&w=9C&hand=2D,7C,5C,KC,JS,JD,6H&bot=10D,3S,10S,6S,3C,KS,QS&stock=4D,4H,JH,KH,2S,KD,8H,8D,AH,QD,9S,5D,5S,AD,3H,2C,6C,7D,2H,8C,7H,3D,9D,4S,5H,10H,4C,AS,7S,6D,9H,AC,10C,QC',1798752701);
INSERT INTO "moves" VALUES('1eadcc05084415d7',1,'KC>ne',1798752701);
INSERT INTO "moves" VALUES('1eadcc05084415d7',2,'JS>e',1798752701);
INSERT INTO "moves" VALUES('1eadcc05084415d7',3,'draw 10D>e draw',1798752701);
INSERT INTO "moves" VALUES('dacd0f85d6c0bc60',0,'deal:rules=easy&n=JH&e=2C&s=8C&w=JC&hand=QS,7H,QC,KD,2D,5S,KS&bot=4C,JS,4D,KH,10C,3H,AS&stock=7S,QH,10D,7C,JD,6S,6H,2S,10H,AD,5H,AC,3S,2H,4H,KC,3C,8S,9H,5D,6D,5C,AH,9S,8D,8H,7D,4S,10S,9D,3D,6C,QD,9C',1798752701);
INSERT INTO "moves" VALUES('40e71d4224ee513f',0,'deal:rules=full&n=7S&hand=6H,2C&bot=AD,5H&stock=9C,3D',1798752701);
INSERT INTO "moves" VALUES('40e71d4224ee513f',1,'6H>n',1798752701);
INSERT INTO "moves" VALUES('5ac28ae1f8444994',0,'deal:rules=full&n=7S&hand=6H,2C&bot=AD,5H&stock=9C,3D',1798752701);
INSERT INTO "moves" VALUES('5ac28ae1f8444994',1,'hint',1798752701);
INSERT INTO "moves" VALUES('5ac28ae1f8444994',2,'hint',1798752701);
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
INSERT INTO "players" VALUES(1,1,'Sample Zoë','cat','blue',1,NULL,'little',0,'at_once',0,'[false, false, false, false, false, false, false, false]','{"little": 0.68}','',NULL,1798752696,'real-cards','standard',NULL,'es',NULL,0,'{}','[]','{"pieces": ["keep", "blue-tower"], "flowers": 0, "finished_since": 0, "finished": 1}','["kitchen", "lessons", "rules", "together"]');
INSERT INTO "players" VALUES(2,1,'Sample partner','dog','yellow',1,NULL,'little',0,'at_once',0,'[]','{}','',NULL,1798752696,NULL,NULL,NULL,NULL,NULL,0,'{}','[]','{}','[]');
INSERT INTO "players" VALUES(3,NULL,NULL,NULL,NULL,1,NULL,'little',0,'at_once',0,'[]','{}','',NULL,1798752696,NULL,NULL,NULL,NULL,NULL,0,'{}','[]','{}','[]');
INSERT INTO "players" VALUES(4,NULL,NULL,NULL,NULL,1,NULL,'easy',0,'at_once',0,'[]','{}','',NULL,1798752701,NULL,NULL,NULL,NULL,NULL,0,'{}','[]','{}','[]');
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
INSERT INTO "rooms" VALUES(1,1798752700,1798755400,1798752700,0,0,'','085eb1bc','TQVJJT','','','',0,0,0);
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
INSERT INTO "seat_links" VALUES('dacd0f85d6c0bc60',1,2,'43cc7cae1fc0b8d1ec93a89fdc62716164c6a278','ede8eb43d3aae7efef920d968da3e23bb0226e31a12c801698375e6f0a58e1e6','010333ec5b2a921b1e08e0f14b9ba48a958a8d5a18dd027d5528e51bfde29ff1',1801344701,'93252f12e7b49ad1ff688d1cd0b0ee3f8c6f036927d6ea31513efe40dc748e33');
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
INSERT INTO "seats" VALUES(1,'4910b880a4c57be0',0,1,NULL,3);
INSERT INTO "seats" VALUES(2,'eb659a50b77cdadd',0,1,NULL,1);
INSERT INTO "seats" VALUES(3,'eb659a50b77cdadd',1,NULL,'gentle',0);
INSERT INTO "seats" VALUES(4,'c9203c03c8b37bb3',0,1,NULL,3);
INSERT INTO "seats" VALUES(5,'0a515904e7185867',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(6,'267dcfc28794519c',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(7,'ca5fcda505c8aef9',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(8,'8b0ebfe1da246e62',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(9,'bc12633a044e7305',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(10,'5b5cd6a01a3389b2',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(11,'beb4d98e955f09a8',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(12,'28f99b54f2f3fd7f',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(13,'9fc71f1ae7364053',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(14,'5c85081e57325fa0',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(15,'2d0114e94578151b',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(16,'0102449b393c78c6',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(17,'0102449b393c78c6',1,NULL,'gentle',NULL);
INSERT INTO "seats" VALUES(18,'657a26d2be45205e',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(19,'b6ece8fdaac76468',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(20,'b6ece8fdaac76468',1,2,NULL,NULL);
INSERT INTO "seats" VALUES(21,'0694a63132b04ede',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(22,'0694a63132b04ede',1,NULL,'steady',NULL);
INSERT INTO "seats" VALUES(23,'460c2defa4e6b4f7',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(24,'41049db1e40b449a',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(25,'41049db1e40b449a',1,2,NULL,NULL);
INSERT INTO "seats" VALUES(26,'fcec56f0c4e0e9e5',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(27,'fcec56f0c4e0e9e5',1,NULL,'gentle',NULL);
INSERT INTO "seats" VALUES(28,'7de56b4c5a3d11ac',0,4,NULL,NULL);
INSERT INTO "seats" VALUES(29,'7de56b4c5a3d11ac',1,NULL,'gentle',NULL);
INSERT INTO "seats" VALUES(30,'7de56b4c5a3d11ac',2,NULL,'clever',NULL);
INSERT INTO "seats" VALUES(31,'1eadcc05084415d7',0,4,NULL,NULL);
INSERT INTO "seats" VALUES(32,'1eadcc05084415d7',1,NULL,'thrifty',NULL);
INSERT INTO "seats" VALUES(33,'dacd0f85d6c0bc60',0,4,NULL,NULL);
INSERT INTO "seats" VALUES(34,'dacd0f85d6c0bc60',1,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(35,'40e71d4224ee513f',0,4,NULL,NULL);
INSERT INTO "seats" VALUES(36,'40e71d4224ee513f',1,NULL,'gentle',NULL);
INSERT INTO "seats" VALUES(37,'5ac28ae1f8444994',0,4,NULL,NULL);
INSERT INTO "seats" VALUES(38,'5ac28ae1f8444994',1,NULL,'gentle',NULL);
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
INSERT INTO "sessions" VALUES('e7e1721bb377565320ead331e8d132e686b86f0c997aa7111e1e711cd3411557',1,0,1798752700);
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
INSERT INTO "station_turns" VALUES(1,1798752700,NULL,NULL,NULL);
INSERT INTO "station_turns" VALUES(2,NULL,NULL,NULL,1798752880);
CREATE TABLE stations (
	group_id INTEGER NOT NULL, 
	turn_minutes INTEGER NOT NULL, 
	CONSTRAINT pk_stations PRIMARY KEY (group_id), 
	CONSTRAINT fk_stations_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "stations" VALUES(1,10);
CREATE TABLE visit_times (
	id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_visit_times PRIMARY KEY (id), 
	CONSTRAINT fk_visit_times_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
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
CREATE INDEX ix_assignments_player_id ON assignments (player_id);
CREATE INDEX ix_assignments_game_id ON assignments (game_id);
CREATE INDEX ix_small_groups_group_id ON small_groups (group_id);
CREATE INDEX ix_small_group_members_small_group_id ON small_group_members (small_group_id);
CREATE INDEX ix_station_turns_called_by ON station_turns (called_by);
CREATE INDEX ix_errands_game_id ON errands (game_id);
CREATE INDEX ix_errands_group_id ON errands (group_id);
CREATE INDEX ix_seat_links_device_id ON seat_links (device_id);
CREATE INDEX ix_seat_links_link_hash ON seat_links (link_hash);
CREATE INDEX ix_seat_links_code_hash ON seat_links (code_hash);
CREATE INDEX ix_visit_times_player_id_at ON visit_times (player_id, at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('grownups',1);
INSERT INTO "sqlite_sequence" VALUES('groups',1);
INSERT INTO "sqlite_sequence" VALUES('players',4);
INSERT INTO "sqlite_sequence" VALUES('devices',2);
INSERT INTO "sqlite_sequence" VALUES('small_groups',1);
INSERT INTO "sqlite_sequence" VALUES('assignments',4);
COMMIT;
