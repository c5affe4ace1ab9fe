BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE games (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	due_at DOUBLE, 
	code TEXT, 
	unplayed_since DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('jytKRnHde4HW',8,'{"id":"jytKRnHde4HW","rules":{"size":3,"k":3,"players":2,"teams":false},"seats":[{"player":"BcdD1rn2gW4S","rating_change":16},{"player":"3WUwBNUhkeOD","rating_change":-16}],"turn_at":0.0702512264251709,"creator":"BcdD1rn2gW4S","version":8,"board_version":6,"moves":[[0,0,1],[3,2,2],[1,3,3],[4,4,4],[2,5,5]],"outcome":{"winner":"X","line":[0,1,2],"reason":"line"},"ended":1798186634742294,"next_game":"I3dvZEk8jKK6"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('I3dvZEk8jKK6',9,'{"id":"I3dvZEk8jKK6","rules":{"size":3,"k":3,"players":2,"teams":false},"seats":[{"player":"3WUwBNUhkeOD","rating_change":1},{"player":"BcdD1rn2gW4S","series_wins":1,"rating_change":-1}],"turn_at":0.09022688865661621,"creator":"BcdD1rn2gW4S","version":9,"board_version":9,"moves":[[0,0,0],[4,1,1],[8,2,2],[1,3,3],[7,4,4],[6,5,5],[2,6,6],[5,7,7],[3,8,8]],"outcome":{"winner":null,"line":[],"reason":"full"},"ended":1798186634762246}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('xth4z7shPlza',4,'{"id":"xth4z7shPlza","rules":{"size":3,"k":3,"players":2,"teams":false},"seats":[{"player":"BcdD1rn2gW4S"},{"player":"3WUwBNUhkeOD"}],"turn_at":0.09661674499511719,"creator":"BcdD1rn2gW4S","version":4,"board_version":3,"moves":[[0,0,1],[4,2,2]],"offer":{"kind":"takeback","seat":0,"awaited":["3WUwBNUhkeOD"]}}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('PHEiJmFCN79h',3,'{"id":"PHEiJmFCN79h","rules":{"size":3,"k":3,"players":2,"teams":false},"seats":[{"player":"BcdD1rn2gW4S"},{"player":"BcdD1rn2gW4S"}],"turn_at":0.10404825210571289,"creator":"BcdD1rn2gW4S","version":3,"board_version":3,"moves":[[4,0,0]],"undone":[[[0,1,1]]],"assisted":true}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('sEc8hYDsXEZR',3,'{"id":"sEc8hYDsXEZR","rules":{"size":6,"k":4,"players":4,"teams":true},"seats":[{"player":"BcdD1rn2gW4S"},{"player":"3WUwBNUhkeOD","thinking_ms":2},{"player":"BcdD1rn2gW4S"},{"player":"BcdD1rn2gW4S"}],"turn_at":0.10911703109741211,"creator":"BcdD1rn2gW4S","clock":{"seconds":600,"increment":0,"remaining_ms":[600000,599998,600000,600000],"running":null,"since":0.10911703109741211},"version":3,"board_version":2,"moves":[[0,0,1]],"outcome":{"winner":"X","line":[],"reason":"resigned"},"ended":1798186634782793}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('XeC8gZDpe4N1',5,'{"id":"XeC8gZDpe4N1","rules":{"size":4,"k":3,"players":2,"teams":false},"seats":[{"player":"BcdD1rn2gW4S"},{"player":"BcdD1rn2gW4S"}],"turn_at":0.12046504020690918,"creator":"BcdD1rn2gW4S","version":5,"board_version":5,"moves":[[5,0,0],[0,1,1],[6,2,2],[4,3,3],[7,4,4]],"outcome":{"winner":"X","line":[5,6,7],"reason":"line"},"ended":1798186634792495}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('sIui3Q8GlKH8',0,'{"id":"sIui3Q8GlKH8","rules":{"size":3,"k":3,"players":2,"teams":false},"seats":[{"player":"BcdD1rn2gW4S"},{"bot":"hard"}],"turn_at":0.341888427734375,"creator":"BcdD1rn2gW4S","moves":[[0,0,-1],[4,1,-1]],"given":2,"assisted":true}',NULL,NULL,32503680000.0);
INSERT INTO "games" VALUES('DTEzMD4i9yVx',0,'{"id":"DTEzMD4i9yVx","rules":{"size":3,"k":3,"players":2,"teams":false},"seats":[{"player":"BcdD1rn2gW4S"},{}],"turn_at":0.3436391353607178,"creator":"BcdD1rn2gW4S","code":"JFRSXX"}',NULL,'JFRSXX',32503680000.0);
INSERT INTO "games" VALUES('gB4cN7fuJzpa',1,'{"id":"gB4cN7fuJzpa","rules":{"size":3,"k":3,"players":2,"teams":false},"seats":[{"player":"BcdD1rn2gW4S"},{}],"turn_at":0.3452787399291992,"creator":"BcdD1rn2gW4S","version":1,"outcome":{"winner":null,"line":[],"reason":"cancelled"},"ended":1798186635018909}',NULL,NULL,32503680000.0);
INSERT INTO "games" VALUES('JtRBTuCJCUZS',9,'{"id":"JtRBTuCJCUZS","rules":{"size":3,"k":3,"players":2,"teams":false},"seats":[{"bot":"easy","thinking_ms":8},{"bot":"medium","thinking_ms":4}],"turn_at":0.369159460067749,"clock":{"seconds":60,"increment":2,"remaining_ms":[69992,67996],"running":null,"since":0.36826157569885254},"version":9,"board_version":9,"moves":[[0,0,0],[7,1,1],[6,2,2],[3,3,3],[4,4,4],[8,5,5],[5,6,6],[2,7,7],[1,8,8]],"outcome":{"winner":null,"line":[],"reason":"full"},"ended":1798186635041177,"tournament":"Lsj7NGv2PmKE"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('q3j28N09Vxr3',5,'{"id":"q3j28N09Vxr3","rules":{"size":3,"k":3,"players":2,"teams":false},"seats":[{"bot":"medium","thinking_ms":3},{"bot":"easy","thinking_ms":2}],"turn_at":0.3747580051422119,"clock":{"seconds":60,"increment":2,"remaining_ms":[65997,63998],"running":null,"since":0.37387895584106445},"version":5,"board_version":5,"moves":[[4,0,0],[5,1,1],[1,2,2],[0,3,3],[7,4,4]],"outcome":{"winner":"X","line":[1,4,7],"reason":"line"},"ended":1798186635046782,"tournament":"Lsj7NGv2PmKE"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('VpOrBreTHowK',7,'{"id":"VpOrBreTHowK","rules":{"size":3,"k":3,"players":2,"teams":false},"seats":[{"bot":"hard","thinking_ms":8},{"bot":"medium","thinking_ms":4}],"turn_at":0.38689208030700684,"clock":{"seconds":60,"increment":2,"remaining_ms":[67992,65996],"running":null,"since":0.38600802421569824},"version":7,"board_version":7,"moves":[[2,0,0],[5,1,1],[0,2,2],[1,3,3],[6,4,4],[4,5,5],[3,6,6]],"outcome":{"winner":"X","line":[0,3,6],"reason":"line"},"ended":1798186635058930,"tournament":"Lsj7NGv2PmKE"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('UjS5Zg6DDq6z',9,'{"id":"UjS5Zg6DDq6z","rules":{"size":3,"k":3,"players":2,"teams":false},"seats":[{"bot":"medium","thinking_ms":5},{"bot":"hard","thinking_ms":5}],"turn_at":0.3968808650970459,"clock":{"seconds":60,"increment":2,"remaining_ms":[69995,67995],"running":null,"since":0.3960144519805908},"version":9,"board_version":9,"moves":[[3,0,0],[4,1,1],[0,2,2],[6,3,3],[2,4,4],[1,5,5],[7,6,6],[8,7,7],[5,8,8]],"outcome":{"winner":null,"line":[],"reason":"full"},"ended":1798186635068934,"tournament":"Lsj7NGv2PmKE"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('DzQpp0hLqPyT',0,'{"id":"DzQpp0hLqPyT","rules":{"size":3,"k":3,"players":2,"teams":false},"seats":[{"player":"BcdD1rn2gW4S"},{"player":"3WUwBNUhkeOD"}],"turn_at":0.41019678115844727,"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":0,"since":12.410196781158447},"tournament":"PsGjnHnejADQ"}',7.24101967811584472638e+01,NULL,NULL);
CREATE TABLE handoffs (
	hash TEXT NOT NULL, 
	player TEXT NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE open_games (
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	address TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "open_games" VALUES('xth4z7shPlza','BcdD1rn2gW4S','127.0.0.1',1.79818663476389503479e+09);
INSERT INTO "open_games" VALUES('PHEiJmFCN79h','BcdD1rn2gW4S','127.0.0.1',1.79818663477157735823e+09);
INSERT INTO "open_games" VALUES('sIui3Q8GlKH8','BcdD1rn2gW4S','127.0.0.1',1.7981866350140554905e+09);
INSERT INTO "open_games" VALUES('DTEzMD4i9yVx','BcdD1rn2gW4S','127.0.0.1',1.79818663501571941376e+09);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	rating INTEGER, 
	career TEXT NOT NULL, 
	guest_since DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('BcdD1rn2gW4S','Ada',1215,'{"records":{"people":{"win":1,"draw":1,"loss":0}},"ratings":[1200,1216,1215]}',NULL);
INSERT INTO "players" VALUES('3WUwBNUhkeOD','Björn',1185,'{"records":{"people":{"win":0,"draw":1,"loss":2}},"ratings":[1200,1184,1185]}',NULL);
CREATE TABLE reviews (
	game TEXT NOT NULL, 
	board_version INTEGER NOT NULL, 
	moves TEXT NOT NULL, 
	claimed_at DOUBLE NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('XeC8gZDpe4N1',5,'[{"cell":5,"mark":"X","before":"win","after":"win","best":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15],"comment":"b2 prepares a fork at c2, b3 or c3. X can force a win."},{"cell":0,"mark":"O","before":"loss","after":"loss","best":[0,1,2,3,4,6,7,8,9,10,11,12,13,14,15],"comment":"a1 cannot change the result. X can still force a win."},{"cell":6,"mark":"X","before":"win","after":"win","best":[1,2,4,6,7,8,9,10,11,13,14,15],"comment":"c2 makes a fork, threatening a2 and d2 at once. X can force a win."},{"cell":4,"mark":"O","before":"loss","after":"loss","best":[1,2,3,4,7,8,9,10,11,12,13,14,15],"comment":"a2 blocks one threat, but X can win at d2."},{"cell":7,"mark":"X","before":"win","after":"win","best":[7,8],"comment":"d2 completes the line and wins."}]',3.33248138427734375e-01);
CREATE TABLE seats (
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	ended BIGINT, 
	PRIMARY KEY (game, player), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE, 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('jytKRnHde4HW','BcdD1rn2gW4S',0.0729670524597168,1798186634742294);
INSERT INTO "seats" VALUES('jytKRnHde4HW','3WUwBNUhkeOD',7.4780941009521484375e-02,1798186634742294);
INSERT INTO "seats" VALUES('I3dvZEk8jKK6','3WUwBNUhkeOD',9.02268886566162109375e-02,1798186634762246);
INSERT INTO "seats" VALUES('I3dvZEk8jKK6','BcdD1rn2gW4S',8.85822772979736328125e-02,1798186634762246);
INSERT INTO "seats" VALUES('xth4z7shPlza','BcdD1rn2gW4S',9.809398651123046875e-02,NULL);
INSERT INTO "seats" VALUES('xth4z7shPlza','3WUwBNUhkeOD',9.66167449951171875e-02,NULL);
INSERT INTO "seats" VALUES('PHEiJmFCN79h','BcdD1rn2gW4S',1.04048252105712890625e-01,NULL);
INSERT INTO "seats" VALUES('sEc8hYDsXEZR','BcdD1rn2gW4S',1.09117031097412109375e-01,1798186634782793);
INSERT INTO "seats" VALUES('sEc8hYDsXEZR','3WUwBNUhkeOD',1.10667467117309570312e-01,1798186634782793);
INSERT INTO "seats" VALUES('XeC8gZDpe4N1','BcdD1rn2gW4S',1.20465040206909179687e-01,1798186634792495);
INSERT INTO "seats" VALUES('sIui3Q8GlKH8','BcdD1rn2gW4S',0.341888427734375,NULL);
INSERT INTO "seats" VALUES('DTEzMD4i9yVx','BcdD1rn2gW4S',3.43639135360717773437e-01,NULL);
INSERT INTO "seats" VALUES('DzQpp0hLqPyT','BcdD1rn2gW4S',4.10196781158447265625e-01,NULL);
INSERT INTO "seats" VALUES('DzQpp0hLqPyT','3WUwBNUhkeOD',4.10196781158447265625e-01,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	alive_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('xVYzWRE80Z44',3.35140228271484375e-02);
CREATE TABLE sockets (
	id TEXT NOT NULL, 
	room TEXT NOT NULL, 
	player TEXT, 
	server TEXT NOT NULL, 
	PRIMARY KEY (id, room)
);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('151e56acf6e975470b5a370a1ebbc6f79c48d2a61e7a7102993633ca600cfabb','BcdD1rn2gW4S');
INSERT INTO "tokens" VALUES('e524ef300c43795f68106c09c3eda07f78711969d980d825d3a741d2c6f90ab7','3WUwBNUhkeOD');
CREATE TABLE tournaments (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	due_at DOUBLE, 
	code TEXT, 
	unplayed_since DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "tournaments" VALUES('Lsj7NGv2PmKE',8,'{"id":"Lsj7NGv2PmKE","creator":"BcdD1rn2gW4S","name":"Tournament","format":"knockout","rules":{"size":3,"k":3,"players":2,"teams":false},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":null,"version":8,"status":"finished","entrants":[{"id":"gvc4UrJ1vGVb","bot":"hard"},{"id":"wlOhqYtJMLJU","bot":"easy"},{"id":"jdoggQyNW3D4","bot":"medium"}],"rounds":[[{"first":0,"second":null,"games":[],"results":[]},{"first":1,"second":2,"games":["JtRBTuCJCUZS","q3j28N09Vxr3"],"results":[{"x":1,"o":2,"winner":null,"x_ms":8,"o_ms":4},{"x":2,"o":1,"winner":2,"x_ms":3,"o_ms":2}]}],[{"first":0,"second":2,"games":["VpOrBreTHowK","UjS5Zg6DDq6z"],"results":[{"x":0,"o":2,"winner":0,"x_ms":8,"o_ms":4},{"x":2,"o":0,"winner":null,"x_ms":5,"o_ms":5}]}]],"ended_early":false}',NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES('PsGjnHnejADQ',3,'{"id":"PsGjnHnejADQ","creator":"BcdD1rn2gW4S","name":"Tournament","format":"round_robin","rules":{"size":3,"k":3,"players":2,"teams":false},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":null,"version":3,"status":"playing","entrants":[{"id":"BcdD1rn2gW4S","bot":null},{"id":"3WUwBNUhkeOD","bot":null}],"rounds":[[{"first":0,"second":1,"games":["DzQpp0hLqPyT"],"results":[]}]],"ended_early":false}',NULL,NULL,NULL);
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	beat DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.7981866347052922249e+09,1.79818663467188596723e+09);
CREATE INDEX ix_players_guest_since ON players (guest_since);
CREATE INDEX ix_players_leaders ON players (rating, id, name);
CREATE INDEX ix_tokens_player ON tokens (player);
CREATE INDEX ix_handoffs_player ON handoffs (player);
CREATE INDEX ix_games_due_at ON games (due_at);
CREATE UNIQUE INDEX ix_games_code ON games (code);
CREATE INDEX ix_games_unplayed_since ON games (unplayed_since);
CREATE INDEX ix_tournaments_due_at ON tournaments (due_at);
CREATE INDEX ix_tournaments_unplayed_since ON tournaments (unplayed_since);
CREATE UNIQUE INDEX ix_tournaments_code ON tournaments (code);
CREATE INDEX ix_seats_history ON seats (player, ended, game);
CREATE INDEX ix_open_games_player ON open_games (player);
CREATE INDEX ix_open_games_address ON open_games (address);
CREATE INDEX ix_sockets_room ON sockets (room);
COMMIT;
