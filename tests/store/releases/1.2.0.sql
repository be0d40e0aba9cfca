BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE attempts (
	id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	game_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	skill TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	is_unaided BOOLEAN NOT NULL, 
	step INTEGER, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_attempts PRIMARY KEY (id), 
	CONSTRAINT fk_attempts_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attempts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "attempts" VALUES(1,1,'5ebd0a05ab4da3e2',1,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(2,1,'5ebd0a05ab4da3e2',3,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(3,1,'5ebd0a05ab4da3e2',5,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(4,1,'5ebd0a05ab4da3e2',7,'planning','alone',1,NULL,1798215718);
INSERT INTO "attempts" VALUES(5,1,'5ebd0a05ab4da3e2',9,'planning','alone',1,NULL,1798215718);
INSERT INTO "attempts" VALUES(6,1,'0a1c2aac7abf6921',1,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(7,1,'0a1c2aac7abf6921',2,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(8,1,'0a1c2aac7abf6921',5,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(9,1,'0a1c2aac7abf6921',7,'counting','shown',0,5,1798215718);
INSERT INTO "attempts" VALUES(10,1,'0a1c2aac7abf6921',7,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(11,1,'0a1c2aac7abf6921',8,'counting','shown',0,4,1798215718);
INSERT INTO "attempts" VALUES(12,1,'0a1c2aac7abf6921',8,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(13,1,'0a1c2aac7abf6921',8,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(14,1,'0a1c2aac7abf6921',9,'counting','shown',0,4,1798215718);
INSERT INTO "attempts" VALUES(15,1,'0a1c2aac7abf6921',9,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(16,1,'0a1c2aac7abf6921',9,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(17,1,'0a1c2aac7abf6921',12,'counting','shown',0,3,1798215718);
INSERT INTO "attempts" VALUES(18,1,'0a1c2aac7abf6921',12,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(19,1,'0a1c2aac7abf6921',13,'counting','shown',0,2,1798215718);
INSERT INTO "attempts" VALUES(20,1,'0a1c2aac7abf6921',13,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(21,1,'0a1c2aac7abf6921',13,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(22,1,'0a1c2aac7abf6921',15,'counting','shown',0,4,1798215718);
INSERT INTO "attempts" VALUES(23,1,'0a1c2aac7abf6921',15,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(24,1,'0a1c2aac7abf6921',16,'counting','shown',0,2,1798215718);
INSERT INTO "attempts" VALUES(25,1,'0a1c2aac7abf6921',16,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(26,1,'0a1c2aac7abf6921',16,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(27,1,'372fc843c0cf70d9',1,'counting','shown',0,3,1798215718);
INSERT INTO "attempts" VALUES(28,1,'372fc843c0cf70d9',1,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(29,1,'577d638b0b69a61a',2,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(30,1,'577d638b0b69a61a',3,'counting','shown',0,11,1798215718);
INSERT INTO "attempts" VALUES(31,1,'577d638b0b69a61a',3,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(32,1,'577d638b0b69a61a',3,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(33,1,'2f1eeaa84306ab4b',1,'counting','shown',0,8,1798215718);
INSERT INTO "attempts" VALUES(34,1,'2f1eeaa84306ab4b',1,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(35,1,'2f1eeaa84306ab4b',2,'counting','shown',0,7,1798215718);
INSERT INTO "attempts" VALUES(36,1,'2f1eeaa84306ab4b',2,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(37,1,'2f1eeaa84306ab4b',2,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(38,1,'2f1eeaa84306ab4b',3,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(39,1,'2f1eeaa84306ab4b',4,'counting','shown',0,12,1798215718);
INSERT INTO "attempts" VALUES(40,1,'2f1eeaa84306ab4b',4,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(41,1,'2f1eeaa84306ab4b',4,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(42,1,'2f1eeaa84306ab4b',6,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(43,1,'2f1eeaa84306ab4b',8,'counting','shown',0,6,1798215718);
INSERT INTO "attempts" VALUES(44,1,'2f1eeaa84306ab4b',8,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(45,1,'2f1eeaa84306ab4b',9,'counting','shown',0,5,1798215718);
INSERT INTO "attempts" VALUES(46,1,'2f1eeaa84306ab4b',9,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(47,1,'2f1eeaa84306ab4b',9,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(48,1,'2f1eeaa84306ab4b',11,'counting','shown',0,3,1798215718);
INSERT INTO "attempts" VALUES(49,1,'2f1eeaa84306ab4b',11,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(50,1,'2f1eeaa84306ab4b',12,'counting','shown',0,2,1798215718);
INSERT INTO "attempts" VALUES(51,1,'2f1eeaa84306ab4b',12,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(52,1,'2f1eeaa84306ab4b',12,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(53,1,'2f1eeaa84306ab4b',14,'counting','shown',0,10,1798215718);
INSERT INTO "attempts" VALUES(54,1,'2f1eeaa84306ab4b',14,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(55,1,'2f1eeaa84306ab4b',15,'counting','shown',0,9,1798215718);
INSERT INTO "attempts" VALUES(56,1,'2f1eeaa84306ab4b',15,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(57,1,'2f1eeaa84306ab4b',15,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(58,1,'2f1eeaa84306ab4b',19,'counting','shown',0,13,1798215718);
INSERT INTO "attempts" VALUES(59,1,'2f1eeaa84306ab4b',19,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(60,1,'2f1eeaa84306ab4b',21,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(61,1,'2f1eeaa84306ab4b',22,'counting','shown',0,13,1798215718);
INSERT INTO "attempts" VALUES(62,1,'2f1eeaa84306ab4b',22,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(63,1,'2f1eeaa84306ab4b',22,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(64,1,'2f1eeaa84306ab4b',23,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(65,1,'2f1eeaa84306ab4b',24,'counting','shown',0,7,1798215718);
INSERT INTO "attempts" VALUES(66,1,'2f1eeaa84306ab4b',24,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(67,1,'2f1eeaa84306ab4b',24,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(68,1,'2f1eeaa84306ab4b',27,'counting','shown',0,11,1798215718);
INSERT INTO "attempts" VALUES(69,1,'2f1eeaa84306ab4b',27,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(70,1,'2f1eeaa84306ab4b',28,'counting','shown',0,10,1798215718);
INSERT INTO "attempts" VALUES(71,1,'2f1eeaa84306ab4b',28,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(72,1,'2f1eeaa84306ab4b',28,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(73,1,'2f1eeaa84306ab4b',29,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(74,1,'2f1eeaa84306ab4b',31,'counting','shown',0,12,1798215718);
INSERT INTO "attempts" VALUES(75,1,'2f1eeaa84306ab4b',31,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(76,1,'2f1eeaa84306ab4b',33,'counting','shown',0,11,1798215718);
INSERT INTO "attempts" VALUES(77,1,'2f1eeaa84306ab4b',33,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(78,1,'2f1eeaa84306ab4b',34,'counting','shown',0,10,1798215718);
INSERT INTO "attempts" VALUES(79,1,'2f1eeaa84306ab4b',34,'colors','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(80,1,'2f1eeaa84306ab4b',34,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(81,1,'2f1eeaa84306ab4b',35,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(82,1,'2f1eeaa84306ab4b',37,'planning','shown',0,NULL,1798215718);
INSERT INTO "attempts" VALUES(83,4,'ee71bd425fed658d',2,'counting','shown',0,11,1798215718);
INSERT INTO "attempts" VALUES(84,4,'ee71bd425fed658d',2,'colors','shown',0,NULL,1798215718);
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
	followed TEXT, 
	answered TEXT, 
	answer TEXT, 
	created_at BIGINT NOT NULL, number INTEGER, place TEXT, arrived_at BIGINT, 
	CONSTRAINT fk_devices_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE SET NULL, 
	CONSTRAINT fk_devices_guest_id FOREIGN KEY(guest_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_devices_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL, 
	CONSTRAINT uq_devices_token_hash UNIQUE (token_hash)
);
INSERT INTO "devices" VALUES(1,'95214b4360cc20d72273d0b9a8c7a907b245b4cd60b9831ed9d985932563e14d',1,1798215718,3,1,1,'',NULL,NULL,NULL,NULL,1798215718,1,NULL,NULL);
INSERT INTO "devices" VALUES(2,'e6f47e96866fb0c8b4afb148223b517890d6a235f7a3f081fce06f827eec7870',NULL,NULL,4,NULL,0,'',NULL,NULL,NULL,NULL,1798215718,NULL,NULL,NULL);
CREATE TABLE games (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	started_at BIGINT NOT NULL, 
	played_at BIGINT NOT NULL, 
	is_finished BOOLEAN NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('5ebd0a05ab4da3e2','lesson','kings',10,'{"topic":"kings","solving":{"puzzle":{"position":"rules=easy&n=7S&s=JD&w=5H&se=KH&sw=KC,QH,JS&hand=KD,JC,6S,AC&bot=2S,8H,6H,KS&stock=QC,9S,9H,2D,AH,10H,6D,3H,5S,JH","goal":{"cards":["KD"],"any_move":false,"draw":false},"stage":"alone","intro":[{"line":"Put the king in a corner.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false}],"outro":[{"line":"Wonderful!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false}],"opponent":"turtle"},"turn":{"start":"rules=easy&n=7S&s=JD&w=5H&se=KH&sw=KC,QH,JS&hand=KD,JC,6S,AC&bot=2S,8H,6H,KS&stock=QC,9S,9H,2D,AH,10H,6D,3H,5S,JH","moves":["KD>ne"],"decision":{"glow_after":null,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false},"clues":{"glowed":[],"hinted":[]},"goal":{"cards":["KD"],"any_move":false,"draw":false},"decisions_tried":1,"cards_moved":["KD"]},"has_drawn":false,"needed_help":false},"to_come":[],"done":4,"solved_alone":2,"is_finished":true}',1798215718,1798215718,1);
INSERT INTO "games" VALUES('0a1c2aac7abf6921','game','little',16,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":["KC","3H","AD","AS","5C","2S","KS","3S","3D","4C"],"hinted":[]},"notes":{"longest_turn":3,"moved_a_pile":false,"placed_a_king":true,"counted_alone":null,"missed":null,"said":["You can play another card!","Tap a card that glows. Then tap the pile that lights up."],"found_alone":[]},"tablet_id":null},{"face":"turtle","bot":"gentle","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null}],"turn":{"start":"rules=little&n=AH&e=3C,2H&s=4D,3S&w=AC&ne=KH,5S,4H&se=KC,5H,4C,3D,2S,AD&sw=KS,5D,4S&nw=KD,5C&hand=AS,3H&bot=2D,2C&stock=","moves":["3H>sw","AS>e"],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false},"clues":{"glowed":["KC","3H","AD","AS","5C","2S","KS","3S","3D","4C"],"hinted":[]},"goal":null,"decisions_tried":2,"cards_moved":["3H","AS"]},"dial":0.2,"holder":0,"is_passing":false,"totals":[0,0],"hands_played":0,"is_her_choice":false,"was_sent":false}',1798215718,1798215718,1);
INSERT INTO "games" VALUES('372fc843c0cf70d9','lesson','one-lower',1,'{"topic":"one-lower","solving":{"puzzle":{"position":"rules=easy&n=3S&hand=2H,4D&bot=6H,8C,KD,8H&stock=3D,KH,10C,QC,5S,5C,7C,JC,8S,4H","goal":{"cards":["2H"],"any_move":false,"draw":false},"stage":"shown","intro":[{"line":"Each card is one lower than the card before it.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false},{"line":"Find the card that is one lower.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false},{"line":"Watch me first.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false},{"line":"Put the red two here.","flights":[],"spots":["n"],"cues":{},"ask":null,"gesture":["2H","n"],"picture":"","is_awaited":false},{"line":"Now you try!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false}],"outro":[{"line":"That''s it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false}],"opponent":"turtle"},"turn":{"start":"rules=easy&n=3S&hand=2H,4D&bot=6H,8C,KD,8H&stock=3D,KH,10C,QC,5S,5C,7C,JC,8S,4H","moves":["2H>n"],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false},"clues":{"glowed":["2H"],"hinted":[]},"goal":{"cards":["2H"],"any_move":false,"draw":false},"decisions_tried":1,"cards_moved":["2H"]},"has_drawn":false,"needed_help":false},"to_come":[{"position":"rules=easy&e=6C&hand=5D,7D,3H&bot=6D,10S,7S,8H&stock=5S,9C,4C,QS,5C,JC,2C,8C,7H,10C","goal":{"cards":["5D"],"any_move":false,"draw":false},"stage":"helped","intro":[{"line":"Find the card that is one lower.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false}],"outro":[{"line":"That''s it!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false}],"opponent":"turtle"},{"position":"rules=easy&e=7C&hand=6D,8D,5H&bot=QD,9S,KC,QC&stock=10C,4H,KH,JD,6C,QS,AC,6S,2H,AS","goal":{"cards":["6D"],"any_move":false,"draw":false},"stage":"helped","intro":[{"line":"Find the card that is one lower.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false}],"outro":[{"line":"Wonderful!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false}],"opponent":"turtle"},{"position":"rules=easy&e=5H&hand=4C,6S,7C&bot=2C,10H,QH,7D&stock=JS,9D,3S,8D,4H,QC,7S,9S,QD,3D","goal":{"cards":["4C"],"any_move":false,"draw":false},"stage":"alone","intro":[{"line":"Try this one all by yourself.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false},{"line":"Find the card that is one lower.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false}],"outro":[{"line":"Wonderful!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false}],"opponent":"turtle"},{"position":"rules=easy&s=9D&hand=8S,10C,9S,7S&bot=JC,AH,JD,QH&stock=QC,6H,2S,KC,AS,7C,5S,7D,JH,7H","goal":{"cards":["8S"],"any_move":false,"draw":false},"stage":"alone","intro":[{"line":"Find the card that is one lower.","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false}],"outro":[{"line":"Wonderful!","flights":[],"spots":[],"cues":{},"ask":null,"gesture":null,"picture":"","is_awaited":false}],"opponent":"turtle"}],"done":0,"solved_alone":0,"is_finished":false}',1798215718,1798215718,0);
INSERT INTO "games" VALUES('577d638b0b69a61a','game','easy',4,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":false,"since_held_back":3,"clues":{"glowed":["KS","10D"],"hinted":[]},"notes":{"longest_turn":2,"moved_a_pile":false,"placed_a_king":true,"counted_alone":null,"missed":null,"said":["You can play another card!","Tap a card that glows. Then tap the pile that lights up."],"found_alone":[]},"tablet_id":1},{"face":"dog","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":1}],"turn":{"start":"rules=easy&n=JS,10D&e=AC&s=3S&w=AH&ne=KD&se=KS&hand=10C,6D,4D,JH,JD,KC&bot=8H,QD,7D,7S,9H,2D,8S&stock=4S,QH,3D,7C,9D,5D,6S,QC,9S,8D,2H,4C,7H,6C,4H,10H,AS,5S,QS,5H,KH,5C,10S,8C,AD,2S,JC,6H,3C,2C,3H,9C&turn=1","moves":[],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false},"clues":{"glowed":[],"hinted":[]},"goal":null,"decisions_tried":0,"cards_moved":[]},"dial":0.2,"holder":1,"is_passing":true,"totals":[0,0],"hands_played":0,"is_her_choice":false,"was_sent":false}',1798215718,1798215718,0);
INSERT INTO "games" VALUES('2f1eeaa84306ab4b','game','full',37,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[false,false,false,false,false,false,false,false]},"is_first_game":false,"since_held_back":2,"clues":{"glowed":["KD","QD","9D"],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":["You can play another card!","Tap a card that glows. Then tap the pile that lights up.","Here is a tip. Move a pile to make a space."],"found_alone":[]},"tablet_id":null},{"face":"bear","bot":"steady","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null}],"turn":{"start":"rules=full&target=25&n=JC&e=10S&s=6H&w=6S,5D&ne=KS&se=KC&hand=5H,AS,9D,QD,6C,2D,KD&bot=AD,3C,4D,8D,7D&stock=9S,JS,AC,4C,4H,10H,8C,JD,9H,10D,QH,QC,2S,4S,3S,QS,2C,6D,8H,9C,2H,7S,5S,10C,5C,AH,8S,3H,KH,7H,JH,3D,7C","moves":["KD>sw"],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false},"clues":{"glowed":["KD","QD","9D"],"hinted":[]},"goal":null,"decisions_tried":1,"cards_moved":["KD"]},"dial":0.2,"holder":0,"is_passing":false,"totals":[0,2],"hands_played":1,"is_her_choice":false,"was_sent":false}',1798215718,1798215718,0);
INSERT INTO "games" VALUES('ee71bd425fed658d','game','full',3,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":["10C"],"hinted":[]},"notes":{"longest_turn":1,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":["Tap a card that glows. Then tap the pile that lights up."],"found_alone":[]},"tablet_id":null},{"face":"turtle","bot":"gentle","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null},{"face":"fox","bot":"clever","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null}],"turn":{"start":"rules=full&runs=1&n=3D,2C,AD&e=5C,4D&s=JH,10C&w=10H,9S&ne=KD,QS,JD&se=KC&hand=6C,7H,8C,3H,AC,QC,7D,5S&bot=8D,4S,2D,9D,2H,5H,10D&bot=7S,JC,3C&stock=2S,10S,JS,KH,KS,6H,9C,QH,8H,5D,4C,AS,3S,6S,AH,8S,QD,6D,9H,4H,7C","moves":[],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false},"clues":{"glowed":["10C"],"hinted":[]},"goal":null,"decisions_tried":0,"cards_moved":[]},"dial":0.2,"holder":0,"is_passing":false,"totals":[0,0,0],"hands_played":0,"is_her_choice":false,"was_sent":false}',1798215718,1798215718,0);
INSERT INTO "games" VALUES('497c5394291aac8b','try','full',1,'{"seats":[{"face":"cat","bot":null,"fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":["6H"],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":["You can play another card!","Tap a card that glows. Then tap the pile that lights up."],"found_alone":[]},"tablet_id":null},{"face":"turtle","bot":"gentle","fading":{"level":"at_once","is_fixed":false,"chances":[]},"is_first_game":true,"since_held_back":1,"clues":{"glowed":[],"hinted":[]},"notes":{"longest_turn":0,"moved_a_pile":false,"placed_a_king":false,"counted_alone":null,"missed":null,"said":[],"found_alone":[]},"tablet_id":null}],"turn":{"start":"rules=full&n=7S&hand=6H,2C&bot=AD,5H&stock=9C,3D","moves":["6H>n"],"decision":{"glow_after":0,"hints":0,"wrong_tries":0,"looked_again":false,"glowed_late":false,"meant_a_pile":false},"clues":{"glowed":["6H"],"hinted":[]},"goal":null,"decisions_tried":1,"cards_moved":["6H"]},"dial":0.2,"holder":0,"is_passing":false,"totals":[0,0],"hands_played":0,"is_her_choice":false,"was_sent":false}',1798215719,1798215719,0);
CREATE TABLE groups (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	time_zone TEXT NOT NULL, 
	is_sample BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL
);
INSERT INTO "groups" VALUES(1,'Sample teacher''s class','class','America/Chicago',0,1798215717);
CREATE TABLE grownups (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	is_sample BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, recovery_hash TEXT, 
	CONSTRAINT uq_grownups_name_key UNIQUE (name_key)
);
INSERT INTO "grownups" VALUES(1,'Sample teacher','sample teacher','scrypt:32768:8:1$NPmVeXOdkc6Xt2ld$8103721f0373c1ba7f76ede0a89d92bb275a3d7830714f55aac0b9b4c58e0a3e2e3845ada8c6425afaab437d5fa487f872afc2f39380cb4ff91e033bfccbf6dd',0,1798215717,NULL);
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
INSERT INTO "moves" VALUES('5ebd0a05ab4da3e2',0,'deal:rules=easy&n=8S&s=10D&hand=KS&bot=9S,JD,10C,5S&stock=4H,6D,3D,5D,3C,QH,AH,7S,7C,2S',1798215718);
INSERT INTO "moves" VALUES('5ebd0a05ab4da3e2',1,'KS>ne',1798215718);
INSERT INTO "moves" VALUES('5ebd0a05ab4da3e2',2,'deal:rules=easy&e=7D&w=9C&hand=KH,8C&bot=QD,3S,5D,3H&stock=AD,4C,QS,JH,10D,6C,6S,3D,7S,JS',1798215718);
INSERT INTO "moves" VALUES('5ebd0a05ab4da3e2',3,'KH>ne',1798215718);
INSERT INTO "moves" VALUES('5ebd0a05ab4da3e2',4,'deal:rules=easy&n=8D&w=6S&sw=KD&hand=KC,JC,7H&bot=10H,AD,AS,9D&stock=9C,AC,7C,9H,4D,2S,2H,QS,10D,3C',1798215718);
INSERT INTO "moves" VALUES('5ebd0a05ab4da3e2',5,'KC>ne',1798215718);
INSERT INTO "moves" VALUES('5ebd0a05ab4da3e2',6,'deal:rules=easy&s=3S&w=QH&hand=KC,JH,4C&bot=2H,2S,KH,10S&stock=8C,JS,3D,7D,2D,9D,8D,6C,2C,AC',1798215718);
INSERT INTO "moves" VALUES('5ebd0a05ab4da3e2',7,'KC>ne',1798215718);
INSERT INTO "moves" VALUES('5ebd0a05ab4da3e2',8,'deal:rules=easy&n=7S&s=JD&w=5H&se=KH&sw=KC,QH,JS&hand=KD,JC,6S,AC&bot=2S,8H,6H,KS&stock=QC,9S,9H,2D,AH,10H,6D,3H,5S,JH',1798215718);
INSERT INTO "moves" VALUES('5ebd0a05ab4da3e2',9,'KD>ne',1798215718);
INSERT INTO "moves" VALUES('0a1c2aac7abf6921',0,'deal:rules=little&n=AH&e=3C&s=4D&w=AC&ne=KH&hand=KS,KC,4C,3D&bot=2H,5S,5H,KD&stock=AD,5D,5C,2D,3S,2C,AS,4H,2S,4S,3H',1798215718);
INSERT INTO "moves" VALUES('0a1c2aac7abf6921',1,'KC>se',1798215718);
INSERT INTO "moves" VALUES('0a1c2aac7abf6921',2,'KS>sw',1798215718);
INSERT INTO "moves" VALUES('0a1c2aac7abf6921',3,'draw KD>nw draw',1798215718);
INSERT INTO "moves" VALUES('0a1c2aac7abf6921',4,'draw 5S>ne draw',1798215718);
INSERT INTO "moves" VALUES('0a1c2aac7abf6921',5,'5C>nw',1798215718);
INSERT INTO "moves" VALUES('0a1c2aac7abf6921',6,'draw 5H>se draw',1798215718);
INSERT INTO "moves" VALUES('0a1c2aac7abf6921',7,'4C>se',1798215718);
INSERT INTO "moves" VALUES('0a1c2aac7abf6921',8,'3S>s',1798215718);
INSERT INTO "moves" VALUES('0a1c2aac7abf6921',9,'3D>se',1798215718);
INSERT INTO "moves" VALUES('0a1c2aac7abf6921',10,'draw 5D>sw draw',1798215718);
INSERT INTO "moves" VALUES('0a1c2aac7abf6921',11,'draw 4H>ne draw',1798215718);
INSERT INTO "moves" VALUES('0a1c2aac7abf6921',12,'2S>se',1798215718);
INSERT INTO "moves" VALUES('0a1c2aac7abf6921',13,'AD>se',1798215718);
INSERT INTO "moves" VALUES('0a1c2aac7abf6921',14,'draw 4S>sw 2H>e draw',1798215718);
INSERT INTO "moves" VALUES('0a1c2aac7abf6921',15,'3H>sw',1798215718);
INSERT INTO "moves" VALUES('0a1c2aac7abf6921',16,'AS>e',1798215718);
INSERT INTO "moves" VALUES('372fc843c0cf70d9',0,'deal:rules=easy&n=3S&hand=2H,4D&bot=6H,8C,KD,8H&stock=3D,KH,10C,QC,5S,5C,7C,JC,8S,4H',1798215718);
INSERT INTO "moves" VALUES('372fc843c0cf70d9',1,'2H>n',1798215718);
INSERT INTO "moves" VALUES('577d638b0b69a61a',0,'deal:rules=easy&n=JS&e=AC&s=3S&w=AH&ne=KD&hand=10C,KS,6D,4D,JH,10D,JD&bot=8H,QD,7D,7S,9H,2D,8S&stock=KC,4S,QH,3D,7C,9D,5D,6S,QC,9S,8D,2H,4C,7H,6C,4H,10H,AS,5S,QS,5H,KH,5C,10S,8C,AD,2S,JC,6H,3C,2C,3H,9C',1798215718);
INSERT INTO "moves" VALUES('577d638b0b69a61a',2,'KS>se',1798215718);
INSERT INTO "moves" VALUES('577d638b0b69a61a',3,'10D>n',1798215718);
INSERT INTO "moves" VALUES('577d638b0b69a61a',4,'draw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',0,'deal:rules=full&target=25&n=6H&e=8H&s=AH&w=3D&hand=7S,QC,7C,4H,8C,JD,AC&bot=5D,QS,QH,10S,3S,2S,9C&stock=KS,AS,5C,AD,2D,8S,9D,KD,QD,9S,6D,KC,6S,3C,KH,2H,10H,JC,2C,7H,JS,4S,10D,7D,4D,JH,4C,8D,6C,10C,5S,5H,9H,3H',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',1,'7C>e',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',2,'n>e',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',3,'QC>n',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',4,'JD>n',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',5,'draw 10S>n 2S>w s>w QS>s draw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',6,'KS>ne',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',7,'draw QH>ne draw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',8,'5C>e',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',9,'4H>e',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',10,'draw 3S>e draw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',11,'2D>e',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',12,'AC>e',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',13,'draw draw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',14,'9D>n',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',15,'8C>n',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',16,'draw KD>se n>se 9C>n e>n 8S>e draw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',17,'draw draw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',18,'draw KC>sw draw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',19,'QD>sw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',20,'draw draw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',21,'KH>nw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',22,'s>nw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',23,'7S>s',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',24,'6D>s',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',25,'draw draw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',26,'draw JC>ne draw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',27,'10H>ne',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',28,'n>ne',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',29,'6S>n',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',30,'draw 7H>e 5D>n n>e 9S>n draw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',31,'JS>sw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',32,'draw 4S>e w>e 3C>w 2H>w AS>w draw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',33,'10D>sw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',34,'n>sw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',35,'2C>n',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',36,'deal:rules=full&target=25&n=5D&e=KC&s=6H&w=6S&hand=5H,AS,9D,QD,6C,2D,KD&bot=AD,3C,10S,4D,8D,KS,JC&stock=7D,9S,JS,AC,4C,4H,10H,8C,JD,9H,10D,QH,QC,2S,4S,3S,QS,2C,6D,8H,9C,2H,7S,5S,10C,5C,AH,8S,3H,KH,7H,JH,3D,7C&turn=1 KS>ne n>w e>se JC>n 10S>e draw',1798215718);
INSERT INTO "moves" VALUES('2f1eeaa84306ab4b',37,'KD>sw',1798215718);
INSERT INTO "moves" VALUES('ee71bd425fed658d',0,'deal:rules=full&runs=1&n=3D&e=9S&s=4D&w=JD&hand=6C,7H,8C,3H,AC,QC,7D&bot=8D,4S,KD,2D,KC,9D,2H&bot=JH,QS,7S,AD,10H,2C,5C&stock=10C,5H,JC,5S,10D,3C,2S,10S,JS,KH,KS,6H,9C,QH,8H,5D,4C,AS,3S,6S,AH,8S,QD,6D,9H,4H,7C',1798215718);
INSERT INTO "moves" VALUES('ee71bd425fed658d',1,'draw KD>ne draw 2C>n AD>n QS>ne w>ne 10H>w e>w 5C>e s>e JH>s draw',1798215718);
INSERT INTO "moves" VALUES('ee71bd425fed658d',2,'10C>s',1798215718);
INSERT INTO "moves" VALUES('ee71bd425fed658d',3,'draw KC>se draw draw',1798215718);
INSERT INTO "moves" VALUES('497c5394291aac8b',0,'deal:rules=full&n=7S&hand=6H,2C&bot=AD,5H&stock=9C,3D',1798215719);
INSERT INTO "moves" VALUES('497c5394291aac8b',1,'6H>n',1798215719);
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
	created_at BIGINT NOT NULL, 
	CONSTRAINT fk_players_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE, 
	CONSTRAINT uq_players_report_link_hash UNIQUE (report_link_hash)
);
INSERT INTO "players" VALUES(1,1,'Sample Zoë','cat','blue',1,NULL,'little',0,'at_once',0,'[false, false, false, false, false, false, false, false]','{"little": 0.28}','',NULL,1798215718);
INSERT INTO "players" VALUES(2,1,'Sample partner','dog','yellow',1,NULL,'little',0,'at_once',0,'[]','{}','',NULL,1798215718);
INSERT INTO "players" VALUES(3,NULL,NULL,NULL,NULL,1,NULL,'little',0,'at_once',0,'[]','{}','',NULL,1798215718);
INSERT INTO "players" VALUES(4,NULL,NULL,NULL,NULL,1,NULL,'full',0,'at_once',0,'[]','{}','',NULL,1798215718);
CREATE TABLE rooms (
	group_id INTEGER NOT NULL, 
	started_at BIGINT NOT NULL, 
	ends_at BIGINT NOT NULL, 
	led_at BIGINT NOT NULL, 
	is_paused BOOLEAN NOT NULL, 
	is_muted BOOLEAN NOT NULL, 
	activity TEXT NOT NULL, 
	activity_id TEXT NOT NULL, 
	errand TEXT NOT NULL, 
	errand_id TEXT NOT NULL, 
	pairing_code TEXT NOT NULL, 
	projector_hash TEXT NOT NULL, 
	slide TEXT NOT NULL, 
	question TEXT NOT NULL, 
	is_revealed BOOLEAN NOT NULL, 
	wants_next_slide BOOLEAN NOT NULL, is_seeking BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (group_id), 
	CONSTRAINT fk_rooms_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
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
INSERT INTO "seats" VALUES(1,'5ebd0a05ab4da3e2',0,1,NULL,3);
INSERT INTO "seats" VALUES(2,'0a1c2aac7abf6921',0,1,NULL,1);
INSERT INTO "seats" VALUES(3,'0a1c2aac7abf6921',1,NULL,'gentle',0);
INSERT INTO "seats" VALUES(4,'372fc843c0cf70d9',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(5,'577d638b0b69a61a',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(6,'577d638b0b69a61a',1,2,NULL,NULL);
INSERT INTO "seats" VALUES(7,'2f1eeaa84306ab4b',0,1,NULL,NULL);
INSERT INTO "seats" VALUES(8,'2f1eeaa84306ab4b',1,NULL,'steady',NULL);
INSERT INTO "seats" VALUES(9,'ee71bd425fed658d',0,4,NULL,NULL);
INSERT INTO "seats" VALUES(10,'ee71bd425fed658d',1,NULL,'gentle',NULL);
INSERT INTO "seats" VALUES(11,'ee71bd425fed658d',2,NULL,'clever',NULL);
INSERT INTO "seats" VALUES(12,'497c5394291aac8b',0,4,NULL,NULL);
INSERT INTO "seats" VALUES(13,'497c5394291aac8b',1,NULL,'gentle',NULL);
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
INSERT INTO "sessions" VALUES('d153ee598132e64f9744a6300849fb3fde9f79697562a6a3f68fde3f95004c11',1,0,1798215718);
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_settings PRIMARY KEY (name)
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('grownups',1);
INSERT INTO "sqlite_sequence" VALUES('groups',1);
INSERT INTO "sqlite_sequence" VALUES('players',4);
INSERT INTO "sqlite_sequence" VALUES('devices',2);
COMMIT;
