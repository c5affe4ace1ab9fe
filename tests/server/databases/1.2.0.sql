BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
CREATE TABLE alerts (
	game TEXT NOT NULL, 
	subscription TEXT NOT NULL, 
	player TEXT NOT NULL, 
	version INTEGER, 
	due_at DOUBLE NOT NULL, 
	tries INTEGER NOT NULL, 
	PRIMARY KEY (game, subscription), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "alerts" VALUES('X5faWLJJSDSY','hiOvUSOeGdrG','oHkPfclblVP5',NULL,0.0,0);
INSERT INTO "alerts" VALUES('eo1qXSbVNJKm','hiOvUSOeGdrG','oHkPfclblVP5',NULL,0.0,0);
INSERT INTO "alerts" VALUES('urRksOVCXOfQ','hiOvUSOeGdrG','oHkPfclblVP5',NULL,0.0,0);
CREATE TABLE arena_pairings (
	tournament TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (tournament, round, place), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "arena_pairings" VALUES('n8t0e9kW9p61',0,0,'{"entrants":["vQkn1lZjNDNa","YTSUZ8hCaDOj"],"games":["RYt3PANibf4K"],"results":["YTSUZ8hCaDOj"],"forfeits":[],"walkovers":["RYt3PANibf4K"],"winner":"YTSUZ8hCaDOj","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('n8t0e9kW9p61',0,2,'{"entrants":["IAkpPXQKUf0K","oHkPfclblVP5"],"games":["Wb02G3hUfXm3"],"results":[null],"forfeits":["Wb02G3hUfXm3"],"walkovers":[],"winner":null,"tie_break":null}');
INSERT INTO "arena_pairings" VALUES('n8t0e9kW9p61',0,1,'{"entrants":["vu3aIclQ3E9L","l8bp8rgzl4YR"],"games":["7eLb5bB5CqvQ"],"results":["l8bp8rgzl4YR"],"forfeits":[],"walkovers":[],"winner":"l8bp8rgzl4YR","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('n8t0e9kW9p61',1,0,'{"entrants":["YTSUZ8hCaDOj","IAkpPXQKUf0K"],"games":["VO4BjwczdXrW"],"results":["YTSUZ8hCaDOj"],"forfeits":[],"walkovers":[],"winner":"YTSUZ8hCaDOj","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('n8t0e9kW9p61',2,1,'{"entrants":["IAkpPXQKUf0K","vu3aIclQ3E9L"],"games":["ny1MasNztJMx"],"results":["IAkpPXQKUf0K"],"forfeits":[],"walkovers":[],"winner":"IAkpPXQKUf0K","tie_break":null}');
INSERT INTO "arena_pairings" VALUES('n8t0e9kW9p61',2,0,'{"entrants":["l8bp8rgzl4YR","YTSUZ8hCaDOj"],"games":["EXrGB3ZcV7lG"],"results":["YTSUZ8hCaDOj"],"forfeits":[],"walkovers":[],"winner":"YTSUZ8hCaDOj","tie_break":null}');
CREATE TABLE asks (
	player TEXT NOT NULL, 
	sender TEXT NOT NULL, 
	created DOUBLE NOT NULL
);
CREATE TABLE entrants (
	tournament TEXT NOT NULL, 
	id TEXT NOT NULL, 
	bot TEXT, 
	joined INTEGER, 
	active INTEGER NOT NULL, 
	PRIMARY KEY (tournament, id), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES('n8t0e9kW9p61','oHkPfclblVP5',NULL,4,0);
INSERT INTO "entrants" VALUES('n8t0e9kW9p61','YTSUZ8hCaDOj','hard',0,0);
INSERT INTO "entrants" VALUES('n8t0e9kW9p61','vu3aIclQ3E9L','easy',1,0);
INSERT INTO "entrants" VALUES('n8t0e9kW9p61','l8bp8rgzl4YR','gentle',2,0);
INSERT INTO "entrants" VALUES('n8t0e9kW9p61','IAkpPXQKUf0K','medium',3,0);
INSERT INTO "entrants" VALUES('n8t0e9kW9p61','vQkn1lZjNDNa',NULL,5,0);
INSERT INTO "entrants" VALUES('P65H60oyqsIl','oHkPfclblVP5',NULL,NULL,0);
INSERT INTO "entrants" VALUES('CB4QquISF6A6','oHkPfclblVP5',NULL,0,1);
INSERT INTO "entrants" VALUES('P65H60oyqsIl','Z9gUWo6CvZL2','hard',0,0);
INSERT INTO "entrants" VALUES('P65H60oyqsIl','5iD4DSx66iHy','easy',1,0);
INSERT INTO "entrants" VALUES('P65H60oyqsIl','twrgK8OC4pGu','medium',2,0);
INSERT INTO "entrants" VALUES('CB4QquISF6A6','vQkn1lZjNDNa',NULL,1,1);
CREATE TABLE erasures (
	id TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE games (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	due_at DOUBLE, 
	code TEXT, 
	unplayed_since DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('BQ9uasTdwD9G',8,'{"id":"BQ9uasTdwD9G","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"oHkPfclblVP5","rating_change":16},{"player":"vQkn1lZjNDNa","rating_change":-16}],"turn_at":0.14709995449584312,"creator":"oHkPfclblVP5","version":8,"board_version":6,"moves":[[0,0,1],[3,2,2],[1,3,3],[4,4,4],[2,5,5]],"outcome":{"winner":"X","line":[0,1,2],"reason":"line"},"ended":1798555396193946,"next_game":"MAJOPKoRyzz6","language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('MAJOPKoRyzz6',9,'{"id":"MAJOPKoRyzz6","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"vQkn1lZjNDNa","rating_change":1},{"player":"oHkPfclblVP5","series_wins":1,"rating_change":-1}],"turn_at":0.18326987749594537,"creator":"oHkPfclblVP5","version":9,"board_version":9,"moves":[[0,0,0],[4,1,1],[8,2,2],[1,3,3],[7,4,4],[6,5,5],[2,6,6],[5,7,7],[3,8,8]],"outcome":{"winner":null,"line":[],"reason":"full"},"ended":1798555396230106,"previous_game":"BQ9uasTdwD9G","language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('X5faWLJJSDSY',4,'{"id":"X5faWLJJSDSY","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"oHkPfclblVP5"},{"player":"vQkn1lZjNDNa"}],"turn_at":0.19450075949589518,"creator":"oHkPfclblVP5","version":4,"board_version":3,"moves":[[0,0,1],[4,2,2]],"offer":{"kind":"takeback","seat":0,"awaited":["vQkn1lZjNDNa"]},"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('eo1qXSbVNJKm',3,'{"id":"eo1qXSbVNJKm","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"oHkPfclblVP5"},{"player":"oHkPfclblVP5"}],"turn_at":0.20693152649585045,"creator":"oHkPfclblVP5","version":3,"board_version":3,"moves":[[4,0,0]],"undone":[[[0,1,1]]],"assisted":true,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('BCW1P7uekqXg',3,'{"id":"BCW1P7uekqXg","rules":{"size":6,"k":4,"players":4,"teams":true,"variant":"classic"},"seats":[{"player":"oHkPfclblVP5"},{"player":"vQkn1lZjNDNa","thinking_ms":3},{"player":"oHkPfclblVP5"},{"player":"oHkPfclblVP5"}],"turn_at":0.21513503249593668,"creator":"oHkPfclblVP5","clock":{"seconds":600,"increment":0,"remaining_ms":[600000,599997,600000,600000],"running":null,"since":0.21513503249593668},"version":3,"board_version":2,"moves":[[0,0,1]],"outcome":{"winner":"X","line":[],"reason":"resigned"},"ended":1798555396264733,"ended_by":1,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('acosSgsXl2ga',5,'{"id":"acosSgsXl2ga","rules":{"size":4,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"oHkPfclblVP5"},{"player":"oHkPfclblVP5"}],"turn_at":0.23566704349593692,"creator":"oHkPfclblVP5","version":5,"board_version":5,"moves":[[5,0,0],[0,1,1],[6,2,2],[4,3,3],[7,4,4]],"outcome":{"winner":"X","line":[5,6,7],"reason":"line"},"ended":1798555396282509,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('MrieTETjNNyS',5,'{"id":"MrieTETjNNyS","rules":{"size":9,"k":5,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"oHkPfclblVP5"},{"player":"oHkPfclblVP5"}],"turn_at":0.4324314644959486,"creator":"oHkPfclblVP5","version":5,"board_version":4,"moves":[[40,0,0],[0,1,1],[41,2,2],[1,3,3]],"outcome":{"winner":"O","line":[],"reason":"resigned"},"ended":1798555396481913,"ended_by":0,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('urRksOVCXOfQ',0,'{"id":"urRksOVCXOfQ","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"oHkPfclblVP5"},{"bot":"hard"}],"turn_at":0.7401552674958793,"creator":"oHkPfclblVP5","moves":[[0,0,-1],[4,1,-1]],"given":2,"assisted":true,"language":"en"}',NULL,NULL,32503680000.0);
INSERT INTO "games" VALUES('6hzyKJs089dw',0,'{"id":"6hzyKJs089dw","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"oHkPfclblVP5"},{}],"turn_at":0.7432563324958892,"creator":"oHkPfclblVP5","code":"XLSDNC","language":"en"}',NULL,'XLSDNC',32503680000.0);
INSERT INTO "games" VALUES('irxO0FOuPQzb',1,'{"id":"irxO0FOuPQzb","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"oHkPfclblVP5"},{}],"turn_at":0.7498483614958786,"creator":"oHkPfclblVP5","version":1,"outcome":{"winner":null,"line":[],"reason":"cancelled"},"ended":1798555396801222,"language":"en"}',NULL,NULL,32503680000.0);
INSERT INTO "games" VALUES('fofTv1wp6g9y',9,'{"id":"fofTv1wp6g9y","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"player":"oHkPfclblVP5","rating_change":-17},{"player":"vQkn1lZjNDNa","rating_change":17}],"turn_at":0.7925851154958536,"creator":"oHkPfclblVP5","version":9,"board_version":9,"moves":[[0,0,1],[4,2,2],[5,3,3],[6,4,4],[2,5,5],[8,6,6],[1,7,7],[7,8,8]],"outcome":{"winner":"O","line":[6,7,8],"reason":"line"},"ended":1798555396839397,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('XjYLssu63yox',6,'{"id":"XjYLssu63yox","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"misere"},"seats":[{"player":"oHkPfclblVP5","rating_change":-16},{"player":"vQkn1lZjNDNa","rating_change":16}],"turn_at":0.831076572495931,"creator":"oHkPfclblVP5","version":6,"board_version":6,"moves":[[0,0,1],[4,2,2],[1,3,3],[8,4,4],[2,5,5]],"outcome":{"winner":"O","line":[0,1,2],"reason":"line"},"ended":1798555396877940,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('1BIuTPCrpRZj',6,'{"id":"1BIuTPCrpRZj","rules":{"size":9,"k":3,"players":2,"teams":false,"variant":"ultimate"},"seats":[{"player":"oHkPfclblVP5"},{"player":"vQkn1lZjNDNa"}],"turn_at":0.8772304624958451,"creator":"oHkPfclblVP5","version":6,"board_version":6,"moves":[[30,0,1],[10,2,2],[31,3,3],[13,4,4],[32,5,5]],"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('Cim4ALpk24GS',1,'{"id":"Cim4ALpk24GS","rules":{"size":9,"k":3,"players":2,"teams":false,"variant":"ultimate"},"seats":[{"player":"oHkPfclblVP5"},{"bot":"tricky"}],"turn_at":0.882616163495868,"creator":"oHkPfclblVP5","version":1,"outcome":{"winner":"O","line":[],"reason":"resigned"},"ended":1798555396935265,"ended_by":0,"language":"en"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('Y5znUfcr1vBY',0,'{"id":"Y5znUfcr1vBY","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"oHkPfclblVP5"},{"invited":"vQkn1lZjNDNa"}],"turn_at":0.8933705334958404,"creator":"oHkPfclblVP5","code":"VXGZTN","claim_after":86400.0,"language":"en"}',NULL,'VXGZTN',32503680000.0);
INSERT INTO "games" VALUES('Eulw0tSKDII2',1,'{"id":"Eulw0tSKDII2","rules":{"size":5,"k":5,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"oHkPfclblVP5"},{"invited":"vQkn1lZjNDNa"}],"turn_at":0.898572831495926,"creator":"oHkPfclblVP5","version":1,"outcome":{"winner":null,"line":[],"reason":"cancelled"},"ended":1798555396949970,"ended_by":1,"language":"en"}',NULL,NULL,32503680000.0);
INSERT INTO "games" VALUES('RYt3PANibf4K',1,'{"id":"RYt3PANibf4K","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"player":"vQkn1lZjNDNa","came":false},{"bot":"hard","entrant":"YTSUZ8hCaDOj"}],"turn_at":0.9472878754959311,"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":12.947287875495931},"version":1,"outcome":{"winner":"O","line":[],"reason":"resigned"},"ended":1798555397004580,"tournament":"n8t0e9kW9p61","organiser":"oHkPfclblVP5","arena_ends_at":10.947287875495931,"come_by":20.44728787549593,"ended_by":0,"unrated":true}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('7eLb5bB5CqvQ',6,'{"id":"7eLb5bB5CqvQ","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"easy","thinking_ms":25,"entrant":"vu3aIclQ3E9L"},{"bot":"gentle","thinking_ms":29,"entrant":"l8bp8rgzl4YR"}],"turn_at":1.0010482534959237,"clock":{"seconds":60,"increment":2,"remaining_ms":[65975,65971],"running":null,"since":0.9982654644959439},"version":6,"board_version":6,"moves":[[3,0,0],[2,1,1],[1,2,2],[8,3,3],[4,4,4],[5,5,5]],"outcome":{"winner":"O","line":[2,5,8],"reason":"line"},"ended":1798555397047832,"tournament":"n8t0e9kW9p61","organiser":"oHkPfclblVP5","arena_ends_at":10.947287875495931,"come_by":20.44728787549593}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('Wb02G3hUfXm3',1,'{"id":"Wb02G3hUfXm3","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"medium","entrant":"IAkpPXQKUf0K"},{"player":"oHkPfclblVP5","came":false}],"turn_at":0.9472878754959311,"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":12.947287875495931},"version":1,"outcome":{"winner":null,"line":[],"reason":"cancelled"},"ended":1798555397014378,"tournament":"n8t0e9kW9p61","organiser":"oHkPfclblVP5","arena_ends_at":10.947287875495931,"come_by":20.44728787549593,"ended_by":1}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('VO4BjwczdXrW',9,'{"id":"VO4BjwczdXrW","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"hard","thinking_ms":203,"entrant":"YTSUZ8hCaDOj"},{"bot":"medium","thinking_ms":11,"entrant":"IAkpPXQKUf0K"}],"turn_at":3.1634049264678197,"clock":{"seconds":60,"increment":2,"remaining_ms":[69797,67989],"running":null,"since":3.1602659914677815},"version":9,"board_version":9,"moves":[[5,0,0],[2,1,1],[4,2,2],[3,3,3],[1,4,4],[7,5,5],[0,6,6],[8,7,7],[2,8,8]],"outcome":{"winner":"X","line":[0,1,2],"reason":"line"},"ended":1798555399210232,"tournament":"n8t0e9kW9p61","organiser":"oHkPfclblVP5","arena_ends_at":10.947287875495931,"come_by":22.449667120399454}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('EXrGB3ZcV7lG',8,'{"id":"EXrGB3ZcV7lG","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"gentle","thinking_ms":39,"entrant":"l8bp8rgzl4YR"},{"bot":"hard","thinking_ms":50,"entrant":"YTSUZ8hCaDOj"}],"turn_at":10.591898624087207,"clock":{"seconds":60,"increment":2,"remaining_ms":[67961,67950],"running":null,"since":10.57655372108718},"version":8,"board_version":8,"moves":[[1,0,0],[8,1,1],[3,2,2],[6,3,3],[7,4,4],[4,5,5],[0,6,6],[2,7,7]],"outcome":{"winner":"O","line":[2,4,6],"reason":"line"},"ended":1798555406638768,"tournament":"n8t0e9kW9p61","organiser":"oHkPfclblVP5","arena_ends_at":10.947287875495931,"come_by":30.004033689087237}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('ny1MasNztJMx',5,'{"id":"ny1MasNztJMx","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"seats":[{"bot":"medium","thinking_ms":33,"entrant":"IAkpPXQKUf0K"},{"bot":"easy","thinking_ms":28,"entrant":"vu3aIclQ3E9L"}],"turn_at":10.563456306087232,"clock":{"seconds":60,"increment":2,"remaining_ms":[65967,63972],"running":null,"since":10.549922433087204},"version":5,"board_version":5,"moves":[[0,0,0],[1,1,1],[6,2,2],[2,3,3],[3,4,4]],"outcome":{"winner":"X","line":[0,3,6],"reason":"line"},"ended":1798555406610392,"tournament":"n8t0e9kW9p61","organiser":"oHkPfclblVP5","arena_ends_at":10.947287875495931,"come_by":30.004033689087237}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('xsVVyUPNMmXd',10,'{"id":"xsVVyUPNMmXd","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"easy","thinking_ms":18,"entrant":"5iD4DSx66iHy"},{"bot":"medium","thinking_ms":12,"entrant":"twrgK8OC4pGu"}],"turn_at":11.034188206859653,"clock":{"seconds":60,"increment":2,"remaining_ms":[69982,67988],"running":null,"since":11.031737108859602},"version":10,"board_version":9,"moves":[[0,0,0],[8,1,1],[5,2,2],[4,3,3],[7,4,4],[3,5,5],[1,6,6],[2,7,7],[6,8,8]],"outcome":{"winner":null,"line":[],"reason":"full"},"ended":1798555407081010,"tournament":"P65H60oyqsIl","organiser":"oHkPfclblVP5","next_in_pairing":"uNYc3bdQxJkJ"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('uNYc3bdQxJkJ',5,'{"id":"uNYc3bdQxJkJ","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"medium","thinking_ms":20,"entrant":"twrgK8OC4pGu"},{"bot":"easy","thinking_ms":4,"entrant":"5iD4DSx66iHy"}],"turn_at":11.062275600859607,"clock":{"seconds":60,"increment":2,"remaining_ms":[65980,63996],"running":null,"since":11.060336540859566},"version":5,"board_version":5,"moves":[[6,0,0],[7,1,1],[2,2,2],[3,3,3],[4,4,4]],"outcome":{"winner":"X","line":[2,4,6],"reason":"line"},"ended":1798555407109093,"tournament":"P65H60oyqsIl","organiser":"oHkPfclblVP5"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('crbummQr2LhI',8,'{"id":"crbummQr2LhI","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"hard","thinking_ms":27,"entrant":"Z9gUWo6CvZL2"},{"bot":"medium","thinking_ms":8,"entrant":"twrgK8OC4pGu"}],"turn_at":11.098362908859599,"clock":{"seconds":60,"increment":2,"remaining_ms":[67973,65992],"running":null,"since":11.093281957859631},"version":8,"board_version":7,"moves":[[6,0,0],[1,1,1],[0,2,2],[3,3,3],[4,4,4],[8,5,5],[2,6,6]],"outcome":{"winner":"X","line":[2,4,6],"reason":"line"},"ended":1798555407145208,"tournament":"P65H60oyqsIl","organiser":"oHkPfclblVP5","next_in_pairing":"blSDgU1K0mlq"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('blSDgU1K0mlq',9,'{"id":"blSDgU1K0mlq","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"bot":"medium","thinking_ms":28,"entrant":"twrgK8OC4pGu"},{"bot":"hard","thinking_ms":10,"entrant":"Z9gUWo6CvZL2"}],"turn_at":11.136473091859557,"clock":{"seconds":60,"increment":2,"remaining_ms":[69972,67990],"running":null,"since":11.134248568859562},"version":9,"board_version":9,"moves":[[6,0,0],[4,1,1],[5,2,2],[1,3,3],[7,4,4],[8,5,5],[0,6,6],[3,7,7],[2,8,8]],"outcome":{"winner":null,"line":[],"reason":"full"},"ended":1798555407183264,"tournament":"P65H60oyqsIl","organiser":"oHkPfclblVP5"}',NULL,NULL,NULL);
INSERT INTO "games" VALUES('GbSd9DXefJ0A',0,'{"id":"GbSd9DXefJ0A","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"seats":[{"player":"vQkn1lZjNDNa","came":false},{"player":"oHkPfclblVP5","came":false}],"turn_at":11.179082878859617,"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":0,"since":23.179082878859617},"tournament":"CB4QquISF6A6","organiser":"oHkPfclblVP5"}',8.31790828788596172706e+01,NULL,NULL);
CREATE TABLE handoffs (
	hash TEXT NOT NULL, 
	player TEXT NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "handoffs" VALUES('58fd7d372c26c81ffa75e96a08ac4bc3ecd57e43c0ba5c89944f6dd0980bbc97','oHkPfclblVP5',9e999);
CREATE TABLE inbox (
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	created DOUBLE NOT NULL, sender TEXT, 
	PRIMARY KEY (game, player, kind), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE, 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "inbox" VALUES('MAJOPKoRyzz6','oHkPfclblVP5','result',1.79855539623053741456e+09,NULL);
INSERT INTO "inbox" VALUES('BCW1P7uekqXg','oHkPfclblVP5','result',1.79855539626520299911e+09,NULL);
INSERT INTO "inbox" VALUES('fofTv1wp6g9y','oHkPfclblVP5','result',1.79855539684000158306e+09,NULL);
INSERT INTO "inbox" VALUES('XjYLssu63yox','vQkn1lZjNDNa','result',1.79855539687839698784e+09,NULL);
INSERT INTO "inbox" VALUES('Y5znUfcr1vBY','vQkn1lZjNDNa','challenge',1.79855539694222927096e+09,'oHkPfclblVP5');
INSERT INTO "inbox" VALUES('Eulw0tSKDII2','oHkPfclblVP5','notice',1.79855539695027017593e+09,NULL);
INSERT INTO "inbox" VALUES('RYt3PANibf4K','vQkn1lZjNDNa','result',1.79855539700617218018e+09,NULL);
INSERT INTO "inbox" VALUES('Wb02G3hUfXm3','oHkPfclblVP5','notice',1.79855539701477837562e+09,NULL);
CREATE TABLE keys (
	name TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "keys" VALUES('passcode','56507d905f656c1f2786c833c548831380472d9890a59d650b0fb71f02c469c5');
INSERT INTO "keys" VALUES('push','fXFe7k6X7KXI02DUThkmu54--fgUPnSisWrSyRJ95dQ');
CREATE TABLE open_games (
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	address TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "open_games" VALUES('X5faWLJJSDSY','oHkPfclblVP5','127.0.0.1',1.79855539623309707637e+09);
INSERT INTO "open_games" VALUES('eo1qXSbVNJKm','oHkPfclblVP5','127.0.0.1',1.79855539624633526804e+09);
INSERT INTO "open_games" VALUES('urRksOVCXOfQ','oHkPfclblVP5','127.0.0.1',1.798555396787116766e+09);
INSERT INTO "open_games" VALUES('6hzyKJs089dw','oHkPfclblVP5','127.0.0.1',1.79855539679013776786e+09);
INSERT INTO "open_games" VALUES('1BIuTPCrpRZj','oHkPfclblVP5','127.0.0.1',1.79855539688587498666e+09);
INSERT INTO "open_games" VALUES('Y5znUfcr1vBY','oHkPfclblVP5','127.0.0.1',1.79855539694231915471e+09);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	rating INTEGER, 
	career TEXT NOT NULL, 
	guest_since DOUBLE, puzzles TEXT, hidden_name TEXT, language TEXT DEFAULT 'en' NOT NULL, name_locked INTEGER DEFAULT '0' NOT NULL, listed INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('oHkPfclblVP5','Ada',1182,'{"records":{"people":{"win":1,"draw":1,"loss":2},"tricky":{"win":0,"draw":0,"loss":1}},"ratings":[1200,1216,1215,1198,1182],"ladders":[{"rules":{"size":9,"k":3,"players":2,"teams":false,"variant":"ultimate"},"records":{"tricky":{"win":0,"draw":0,"loss":1}},"clears":{}}]}',NULL,'{"solved":["cd7ec4f9","a5ce4689","2c4e5ad5","6a5422fa"],"last_day":"2026-12-29","run":1,"best_run":1,"timezone":"UTC"}',NULL,'en',0,1);
INSERT INTO "players" VALUES('vQkn1lZjNDNa','Björn',1218,'{"records":{"people":{"win":2,"draw":1,"loss":2}},"ratings":[1200,1184,1185,1202,1218],"ladders":[]}',NULL,NULL,NULL,'en',0,0);
CREATE TABLE reviews (
	game TEXT NOT NULL, 
	board_version INTEGER NOT NULL, 
	moves TEXT NOT NULL, 
	claimed_at DOUBLE NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('acosSgsXl2ga',5,'{"findings":[{"value":"win","proved":{"win":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15],"draw":[],"loss":[]},"fastest":[5,6,9,10],"suggested":10,"chance":1.0},{"value":"loss","proved":{"loss":[0,1,2,3,4,6,7,8,9,10,11,12,13,14,15]},"fastest":[],"suggested":6,"chance":0.0},{"value":"win","proved":{"win":[1,2,4,6,7,8,9,10,11,13,14,15],"draw":[],"loss":[3,12]},"fastest":[6,9],"suggested":9,"chance":1.0},{"value":"loss","proved":{"loss":[1,2,3,4,7,8,9,10,11,12,13,14,15]},"fastest":[],"suggested":4,"chance":0.0},{"value":"win","proved":{"win":[7,8],"draw":[],"loss":[1,2,3,9,10,11,12,13,14,15]},"fastest":[7],"suggested":7,"chance":1.0},{"value":"loss","proved":{},"fastest":[],"suggested":null,"chance":0.0}],"turned":1}',3.77988278495877239038e-01);
INSERT INTO "reviews" VALUES('MrieTETjNNyS',4,'{"findings":[{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":40,"chance":0.483},{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":48,"chance":0.381},{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":50,"chance":0.763},{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":39,"chance":0.223},{"value":null,"proved":{"win":[],"draw":[],"loss":[]},"fastest":[],"suggested":39,"chance":0.844}],"turned":null}',7.23666514495903356873e-01);
CREATE TABLE seats (
	game TEXT NOT NULL, 
	player TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	ended BIGINT, 
	PRIMARY KEY (game, player), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE, 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('BQ9uasTdwD9G','oHkPfclblVP5',1.53568372495897165208e-01,1798555396193946);
INSERT INTO "seats" VALUES('BQ9uasTdwD9G','vQkn1lZjNDNa',1.57213645495858145295e-01,1798555396193946);
INSERT INTO "seats" VALUES('MAJOPKoRyzz6','vQkn1lZjNDNa',1.83269877495945365808e-01,1798555396230106);
INSERT INTO "seats" VALUES('MAJOPKoRyzz6','oHkPfclblVP5',1.80125691495845785539e-01,1798555396230106);
INSERT INTO "seats" VALUES('X5faWLJJSDSY','oHkPfclblVP5',1.96925026495932797843e-01,NULL);
INSERT INTO "seats" VALUES('X5faWLJJSDSY','vQkn1lZjNDNa',1.94500759495895181316e-01,NULL);
INSERT INTO "seats" VALUES('eo1qXSbVNJKm','oHkPfclblVP5',2.06931526495850448554e-01,NULL);
INSERT INTO "seats" VALUES('BCW1P7uekqXg','oHkPfclblVP5',2.15135032495936684426e-01,1798555396264733);
INSERT INTO "seats" VALUES('BCW1P7uekqXg','vQkn1lZjNDNa',2.17921467495898468769e-01,1798555396264733);
INSERT INTO "seats" VALUES('acosSgsXl2ga','oHkPfclblVP5',2.35667043495936923136e-01,1798555396282509);
INSERT INTO "seats" VALUES('MrieTETjNNyS','oHkPfclblVP5',4.35141717495866942044e-01,1798555396481913);
INSERT INTO "seats" VALUES('urRksOVCXOfQ','oHkPfclblVP5',7.40155267495879343186e-01,NULL);
INSERT INTO "seats" VALUES('6hzyKJs089dw','oHkPfclblVP5',7.43256332495889182609e-01,NULL);
INSERT INTO "seats" VALUES('fofTv1wp6g9y','oHkPfclblVP5',7.90050110495940316468e-01,1798555396839397);
INSERT INTO "seats" VALUES('fofTv1wp6g9y','vQkn1lZjNDNa',7.92585115495853642642e-01,1798555396839397);
INSERT INTO "seats" VALUES('XjYLssu63yox','oHkPfclblVP5',0.831076572495931,1798555396877940);
INSERT INTO "seats" VALUES('XjYLssu63yox','vQkn1lZjNDNa',8.19036065495879483933e-01,1798555396877940);
INSERT INTO "seats" VALUES('1BIuTPCrpRZj','oHkPfclblVP5',8.77230462495845131343e-01,NULL);
INSERT INTO "seats" VALUES('1BIuTPCrpRZj','vQkn1lZjNDNa',8.74079885495916641957e-01,NULL);
INSERT INTO "seats" VALUES('Cim4ALpk24GS','oHkPfclblVP5',8.88453039495857410656e-01,1798555396935265);
INSERT INTO "seats" VALUES('Y5znUfcr1vBY','oHkPfclblVP5',8.93370533495840390969e-01,NULL);
INSERT INTO "seats" VALUES('RYt3PANibf4K','vQkn1lZjNDNa',9.4728787549593107542e-01,1798555397004580);
INSERT INTO "seats" VALUES('GbSd9DXefJ0A','vQkn1lZjNDNa',1.11790828788596172669e+01,NULL);
INSERT INTO "seats" VALUES('GbSd9DXefJ0A','oHkPfclblVP5',1.11790828788596172669e+01,NULL);
CREATE TABLE servers (
	id TEXT NOT NULL, 
	alive_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES('onKnikHBZzSq',11.0165616038596);
CREATE TABLE sockets (
	id TEXT NOT NULL, 
	room TEXT NOT NULL, 
	player TEXT, 
	server TEXT NOT NULL, hidden INTEGER, 
	PRIMARY KEY (id, room)
);
CREATE TABLE subscriptions (
	id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	token TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	secrets TEXT NOT NULL, 
	language TEXT NOT NULL, 
	contact TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(token) REFERENCES tokens (hash) ON DELETE CASCADE
);
INSERT INTO "subscriptions" VALUES('hiOvUSOeGdrG','oHkPfclblVP5','151e56acf6e975470b5a370a1ebbc6f79c48d2a61e7a7102993633ca600cfabb','http://127.0.0.1:39723/to/f963ce0492e105dd26b49371e1825466','{"p256dh":"BAgrRZxUfYokp6vFE-KgryQKVuPhorx2XjnzdxoWYMpErvusxkvPcVhUpz9P1P6rOsnf4KDYeKEl0GvvbfW7Flw","auth":"dGhlIGZpcnN0IHBsYXllcg"}','en','https://127.0.0.1:34657',1.79855540730231356618e+09);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('151e56acf6e975470b5a370a1ebbc6f79c48d2a61e7a7102993633ca600cfabb','oHkPfclblVP5');
INSERT INTO "tokens" VALUES('e524ef300c43795f68106c09c3eda07f78711969d980d825d3a741d2c6f90ab7','vQkn1lZjNDNa');
CREATE TABLE tournaments (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	due_at DOUBLE, 
	code TEXT, 
	unplayed_since DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "tournaments" VALUES('n8t0e9kW9p61',19,'{"id":"n8t0e9kW9p61","creator":"oHkPfclblVP5","name":"Tournament","format":"arena","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"vanishing"},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":null,"version":19,"status":"finished","entrants":[{"id":"vQkn1lZjNDNa","joined":5,"status":"removed"},{"id":"YTSUZ8hCaDOj","bot":"hard","joined":0},{"id":"vu3aIclQ3E9L","bot":"easy","joined":1},{"id":"l8bp8rgzl4YR","bot":"gentle","joined":2},{"id":"IAkpPXQKUf0K","bot":"medium","joined":3},{"id":"oHkPfclblVP5","joined":4,"status":"paused"}],"rounds":[],"ended_early":false,"removed":[],"bye_points":0,"conduct":{"unmoved":[0,5],"withdrawn":[],"removed":[0]},"arena":{"seconds":10,"ends_at":null,"wave_at":12.504033689087237,"round_count":3,"runners":[{"standing":{"seed":0,"points":0.0,"wins":0,"draws":0,"losses":1,"thinking_ms":0,"tie_break":null},"rating":1218,"free_since":0.9563321544958399,"last_opponent":1,"lean":1,"was_x":true,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":1,"points":3.0,"wins":3,"draws":0,"losses":0,"thinking_ms":253,"tie_break":null},"rating":1200,"free_since":10.59357399008718,"last_opponent":3,"lean":-1,"was_x":false,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":2,"points":0.0,"wins":0,"draws":0,"losses":2,"thinking_ms":53,"tie_break":null},"rating":1200,"free_since":10.564654629087158,"last_opponent":4,"lean":0,"was_x":false,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":3,"points":1.0,"wins":1,"draws":0,"losses":1,"thinking_ms":68,"tie_break":null},"rating":1200,"free_since":10.59357399008718,"last_opponent":1,"lean":0,"was_x":true,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":4,"points":1.0,"wins":1,"draws":0,"losses":1,"thinking_ms":44,"tie_break":null},"rating":1200,"free_since":10.564654629087158,"last_opponent":2,"lean":0,"was_x":true,"barred_until":0.0,"must_be_x":null},{"standing":{"seed":5,"points":0.0,"wins":0,"draws":0,"losses":0,"thinking_ms":0,"tie_break":null},"rating":1182,"free_since":0.9472878754959311,"last_opponent":null,"lean":0,"was_x":false,"barred_until":30.966936724495895,"must_be_x":false}],"stand_ins":[],"bouts":[],"latest":[[0,0,{"first":0,"second":1,"results":[{"x":0,"o":1,"winner":1,"x_ms":0,"o_ms":0,"forfeit":false,"withdrawn":[0],"unmoved":[0,1]}],"games":["RYt3PANibf4K"],"stand_in":null},null],[0,1,{"first":2,"second":3,"results":[{"x":2,"o":3,"winner":3,"x_ms":25,"o_ms":29,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["7eLb5bB5CqvQ"],"stand_in":null},null],[1,0,{"first":1,"second":4,"results":[{"x":1,"o":4,"winner":1,"x_ms":203,"o_ms":11,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["VO4BjwczdXrW"],"stand_in":null},null],[2,1,{"first":4,"second":2,"results":[{"x":4,"o":2,"winner":4,"x_ms":33,"o_ms":28,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["ny1MasNztJMx"],"stand_in":null},null],[2,0,{"first":3,"second":1,"results":[{"x":3,"o":1,"winner":1,"x_ms":39,"o_ms":50,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["EXrGB3ZcV7lG"],"stand_in":null},null]],"timed_games":0,"timed_seconds":0.0}}',NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES('P65H60oyqsIl',8,'{"id":"P65H60oyqsIl","creator":"oHkPfclblVP5","name":"Tournament","format":"knockout","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":null,"version":8,"status":"finished","entrants":[{"id":"Z9gUWo6CvZL2","bot":"hard","joined":0},{"id":"5iD4DSx66iHy","bot":"easy","joined":1},{"id":"twrgK8OC4pGu","bot":"medium","joined":2}],"rounds":[[{"first":0,"second":null,"results":[],"games":[],"stand_in":null},{"first":1,"second":2,"results":[{"x":1,"o":2,"winner":null,"x_ms":18,"o_ms":12,"forfeit":false,"withdrawn":[],"unmoved":[]},{"x":2,"o":1,"winner":2,"x_ms":20,"o_ms":4,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["xsVVyUPNMmXd","uNYc3bdQxJkJ"],"stand_in":null}],[{"first":0,"second":2,"results":[{"x":0,"o":2,"winner":0,"x_ms":27,"o_ms":8,"forfeit":false,"withdrawn":[],"unmoved":[]},{"x":2,"o":0,"winner":null,"x_ms":28,"o_ms":10,"forfeit":false,"withdrawn":[],"unmoved":[]}],"games":["crbummQr2LhI","blSDgU1K0mlq"],"stand_in":null}]],"ended_early":false,"removed":[],"bye_points":0,"conduct":{"unmoved":[],"withdrawn":[],"removed":[]},"arena":null}',NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES('CB4QquISF6A6',3,'{"id":"CB4QquISF6A6","creator":"oHkPfclblVP5","name":"Tournament","format":"round_robin","rules":{"size":3,"k":3,"players":2,"teams":false,"variant":"classic"},"clock":{"seconds":60,"increment":2,"remaining_ms":[60000,60000],"running":null,"since":0.0},"round_limit":null,"code":"ZLDNK","version":3,"status":"playing","entrants":[{"id":"vQkn1lZjNDNa","joined":1},{"id":"oHkPfclblVP5","joined":0}],"rounds":[[{"first":0,"second":1,"results":[],"games":["GbSd9DXefJ0A"],"stand_in":null}]],"ended_early":false,"removed":[],"bye_points":0,"conduct":{"unmoved":[0,1],"withdrawn":[],"removed":[]},"arena":null}',NULL,'ZLDNK',NULL);
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	beat DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.79855540706311559681e+09,1.79855539604661464692e+09);
CREATE INDEX ix_players_guest_since ON players (guest_since);
CREATE INDEX ix_tokens_player ON tokens (player);
CREATE INDEX ix_handoffs_player ON handoffs (player);
CREATE INDEX ix_games_due_at ON games (due_at);
CREATE INDEX ix_games_unplayed_since ON games (unplayed_since);
CREATE UNIQUE INDEX ix_games_code ON games (code);
CREATE INDEX ix_tournaments_due_at ON tournaments (due_at);
CREATE UNIQUE INDEX ix_tournaments_code ON tournaments (code);
CREATE INDEX ix_tournaments_unplayed_since ON tournaments (unplayed_since);
CREATE INDEX ix_seats_history ON seats (player, ended, game);
CREATE INDEX ix_open_games_address ON open_games (address);
CREATE INDEX ix_open_games_player ON open_games (player);
CREATE INDEX ix_sockets_room ON sockets (room);
CREATE INDEX ix_entrants_active ON entrants (id, active);
CREATE INDEX ix_players_leaders ON players (rating, id, name, listed) WHERE listed = 1;
CREATE INDEX ix_inbox_latest ON inbox (player, created);
CREATE INDEX ix_subscriptions_player ON subscriptions (player);
CREATE INDEX ix_subscriptions_token ON subscriptions (token);
CREATE UNIQUE INDEX ix_subscriptions_endpoint ON subscriptions (endpoint);
CREATE INDEX ix_alerts_player ON alerts (player);
CREATE INDEX ix_alerts_due_at ON alerts (due_at);
CREATE INDEX ix_asks_player ON asks (player);
COMMIT;
