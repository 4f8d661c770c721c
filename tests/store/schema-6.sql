PRAGMA application_id = 1112294477;
PRAGMA user_version = 6;
BEGIN TRANSACTION;
CREATE TABLE charges (
        kind TEXT NOT NULL,
        id TEXT NOT NULL,
        client TEXT NOT NULL,
        bytes INTEGER NOT NULL,
        PRIMARY KEY (kind, id)
    ) WITHOUT ROWID;
INSERT INTO "charges" VALUES('devices','2f250b218807e272','37fcff24bf',0);
INSERT INTO "charges" VALUES('devices','34952786c0954e95','37fcff24bf',0);
INSERT INTO "charges" VALUES('devices','7f4b918ad4b942c1','unknown',0);
INSERT INTO "charges" VALUES('devices','a3be0b7bd4e33a5c','unknown',0);
INSERT INTO "charges" VALUES('devices','af19aff6a01b11df','d861b7e910',0);
INSERT INTO "charges" VALUES('devices','c1f29f87f0bd50d8','d861b7e910',0);
INSERT INTO "charges" VALUES('devices','c29e9f563add2513','37fcff24bf',0);
INSERT INTO "charges" VALUES('devices','dabeed3d8bfb6f17','37fcff24bf',0);
INSERT INTO "charges" VALUES('sheets','1fb7c9478fbcbd06','unknown',627);
INSERT INTO "charges" VALUES('sheets','2da2c6c17210fb7c','d861b7e910',1030);
INSERT INTO "charges" VALUES('sheets','39ec56ba37dc4a83','unknown',486);
INSERT INTO "charges" VALUES('sheets','52cd53a1cdfb6481','d861b7e910',643);
INSERT INTO "charges" VALUES('sheets','5351ab324186f352','37fcff24bf',480);
INSERT INTO "charges" VALUES('sheets','6a5e495e1fd54432','unknown',1109);
INSERT INTO "charges" VALUES('sheets','8e3eeb90415c9c7d','d861b7e910',640);
INSERT INTO "charges" VALUES('sheets','90481975d58c7b56','d861b7e910',563);
INSERT INTO "charges" VALUES('tables','2d16452712f4ac78','d861b7e910',2501);
INSERT INTO "charges" VALUES('tables','820f85694c8858a5','37fcff24bf',1263);
INSERT INTO "charges" VALUES('tables','a2e406658cc347ca','d861b7e910',2442);
INSERT INTO "charges" VALUES('tables','a3b305a7bd1680ba','unknown',1038);
INSERT INTO "charges" VALUES('tables','c376eb6f13a71e0d','d861b7e910',1738);
INSERT INTO "charges" VALUES('tables','ec418b608a624df1','d861b7e910',1525);
INSERT INTO "charges" VALUES('tables','f8be9d967f2ea99f','unknown',2085);
CREATE TABLE device_tables (
        device TEXT NOT NULL REFERENCES devices ON DELETE CASCADE,
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, updated REAL NOT NULL DEFAULT 0,
        PRIMARY KEY (device, table_id)
    ) WITHOUT ROWID;
INSERT INTO "device_tables" VALUES('2f250b218807e272','820f85694c8858a5',1.7985849891837921142e+09);
INSERT INTO "device_tables" VALUES('a3be0b7bd4e33a5c','f8be9d967f2ea99f',1.79820888401360726356e+09);
INSERT INTO "device_tables" VALUES('c1f29f87f0bd50d8','2d16452712f4ac78',1.79878476825706386569e+09);
INSERT INTO "device_tables" VALUES('c1f29f87f0bd50d8','a2e406658cc347ca',1.79878476840469264988e+09);
INSERT INTO "device_tables" VALUES('c29e9f563add2513','820f85694c8858a5',1.7985849891837921142e+09);
CREATE TABLE devices (
        id TEXT PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        digest TEXT UNIQUE
    );
INSERT INTO "devices" VALUES('a3be0b7bd4e33a5c',1,'675865ac7e7f07738db0ef235b31ea370b02751ad0372a900e0e1af5c641c67a');
INSERT INTO "devices" VALUES('7f4b918ad4b942c1',1,'a119c57ce699c4bdbfcb8a176d0e126f78ec46437f8069e47955e779e60d34e8');
INSERT INTO "devices" VALUES('2f250b218807e272',3,'2cba3736ae05c21c37deeec53d694c334cf3e3451b757ed8676b3558e5b95289');
INSERT INTO "devices" VALUES('dabeed3d8bfb6f17',3,NULL);
INSERT INTO "devices" VALUES('34952786c0954e95',3,'c1048b2a975a01fec284822bbab987e000752a7aca68fdcc592fe08450266e62');
INSERT INTO "devices" VALUES('c29e9f563add2513',6,'41d4f671e247131b983bdf8430c3e9bd348cc9e7c7a0e3f75db469c41a8e26db');
INSERT INTO "devices" VALUES('af19aff6a01b11df',7,'39b9b2d6e77d992e094e2a10d7eda7d7354e61d6708928c719dc8e00c7da33df');
INSERT INTO "devices" VALUES('c1f29f87f0bd50d8',8,'c7dd0485a2f01ebd9ad3c3bbe3c6c79cca191512814a041beceb080f38014a31');
CREATE TABLE event_links (
        event_id TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
        digest TEXT NOT NULL,
        number INTEGER,
        through TEXT NOT NULL,
        PRIMARY KEY (event_id, digest)
    ) WITHOUT ROWID;
INSERT INTO "event_links" VALUES('2da2c6c17210fb7c','829f2bf165b0923c040a546d2493fb4b994bf1f4a797e3dc1cfdb301e49eda3e',0,'["39b9b2d6e77d992e094e2a10d7eda7d7354e61d6708928c719dc8e00c7da33df", "af19aff6a01b11df", "2da2c6c17210fb7c-0-0"]');
INSERT INTO "event_links" VALUES('2da2c6c17210fb7c','df4f7d1ea91296fd14332c5d307c5f0b102a1c3919aebb43070ab313a260ebf7',1,'["39b9b2d6e77d992e094e2a10d7eda7d7354e61d6708928c719dc8e00c7da33df", "af19aff6a01b11df", "2da2c6c17210fb7c-1-1"]');
INSERT INTO "event_links" VALUES('2da2c6c17210fb7c','e11b2bdfbd37dd08eac8c842a53233efc735988d3836038802465655b725fdc0',NULL,'["39b9b2d6e77d992e094e2a10d7eda7d7354e61d6708928c719dc8e00c7da33df", "af19aff6a01b11df", "2da2c6c17210fb7c-room-0"]');
INSERT INTO "event_links" VALUES('90481975d58c7b56','dbaf3345ed985bfcb263ebcd1efff68d9fef8be98645386c479b039e591019b2',NULL,'["39b9b2d6e77d992e094e2a10d7eda7d7354e61d6708928c719dc8e00c7da33df", "af19aff6a01b11df", "90481975d58c7b56-room-0"]');
CREATE TABLE event_sheets (
        sheet_id TEXT PRIMARY KEY REFERENCES sheets ON DELETE CASCADE,
        event_id TEXT NOT NULL,
        sitting INTEGER NOT NULL,
        number INTEGER NOT NULL,
        ended_at_time INTEGER NOT NULL,
        changed INTEGER NOT NULL,
        UNIQUE (event_id, sitting, number)
    ) WITHOUT ROWID;
INSERT INTO "event_sheets" VALUES('52cd53a1cdfb6481','2da2c6c17210fb7c',0,0,0,2);
INSERT INTO "event_sheets" VALUES('8e3eeb90415c9c7d','2da2c6c17210fb7c',1,1,0,8);
CREATE TABLE events (
        id TEXT PRIMARY KEY,
        owned INTEGER NOT NULL,
        device TEXT,
        season TEXT NOT NULL,
        made REAL NOT NULL,
        updated REAL NOT NULL,
        version INTEGER NOT NULL DEFAULT 0,
        changed INTEGER NOT NULL DEFAULT 0,
        retry_key TEXT,
        minutes INTEGER,
        ends REAL,
        body TEXT NOT NULL
    );
INSERT INTO "events" VALUES('2da2c6c17210fb7c',0,'af19aff6a01b11df','2da2c6c17210fb7c',1798775815.88819,1.79877581675204801557e+09,8,7,NULL,NULL,NULL,'{"event_version": 1, "title": "Tuesday night", "rules": {"players": 4, "teams": true, "top": 6, "hand_size": 7, "layout": "line", "opening": "winner", "agreed_tile": null, "scoring": "add", "award_from": "all", "target": 200, "false_pass": "forced_play", "penalty": 10, "direction": "anticlockwise", "block_winner": "hand", "block_tie": "opener", "both_ends_bonus": 25, "opening_pass_bonus": 30, "all_pass_bonus": 25, "pass_bonus_must_fit": true}, "format": "rotating", "ranking": "margin", "seed": 1, "tables": null, "names": ["Ana", "Ben", "Cy", "Di", "Eva", "Flo", "Gus", "Hal", "Inés", "Jo", "Kit", "Luz", "Max", "Nico", "Zoe"], "left": [1], "queue": [], "sittings": [{"tables": [{"number": 0, "sides": [[1, 6], [11, 13]]}, {"number": 1, "sides": [[3, 0], [5, 12]], "scores": [8, 60]}, {"number": 2, "sides": [[7, 9], [4, 8]], "forfeited": [7]}], "byes": [2, 10]}, {"tables": [{"number": 0, "sides": [[6, 8], [4, 9]]}, {"number": 1, "sides": [[10, 5], [2, 12]]}, {"number": 2, "sides": [[14, 0], [3, 11]]}], "byes": [7, 13]}]}');
INSERT INTO "events" VALUES('90481975d58c7b56',0,'af19aff6a01b11df','2da2c6c17210fb7c',1.79877581675722932811e+09,1.79877581677935886386e+09,3,3,NULL,NULL,NULL,'{"event_version": 1, "title": "", "rules": {"players": 4, "teams": true, "top": 6, "hand_size": 7, "layout": "line", "opening": "winner", "agreed_tile": null, "scoring": "add", "award_from": "opponents", "target": 100, "false_pass": "forced_play", "penalty": 10}, "format": "stay_on", "ranking": "margin", "seed": 1, "tables": 1, "names": ["Ana", "Ben", "Cy", "Di", "Eva"], "left": [], "queue": [4, 2, 3], "sittings": [{"tables": [{"number": 0, "sides": [[1], [3]], "scores": [100, 3]}], "byes": []}, {"tables": [{"number": 0, "sides": [[1], [0]]}], "byes": []}]}');
CREATE TABLE joins (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        made REAL NOT NULL,
        body TEXT NOT NULL
    );
INSERT INTO "joins" VALUES(1,'59f89ff599f2c4a1',3,1.7985849891091241836e+09,'{"gone": 5, "records": [{"rating": 900, "tried": 0, "solved": 0, "answered": [], "daily": "", "lessons": []}, {"rating": 900, "tried": 0, "solved": 0, "answered": [], "daily": "", "lessons": []}], "devices": ["34952786c0954e95"], "joins": []}');
CREATE TABLE key_holders (
        device TEXT NOT NULL,
        key TEXT NOT NULL,
        PRIMARY KEY (device, key)
    ) WITHOUT ROWID;
CREATE TABLE mistakes (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        round INTEGER NOT NULL,
        turn INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        kind TEXT NOT NULL,
        loss REAL NOT NULL,
        tried REAL NOT NULL DEFAULT 0,
        solved INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (table_id, round, turn)
    ) WITHOUT ROWID;
INSERT INTO "mistakes" VALUES('f8be9d967f2ea99f',0,2,0,'late-double',1.87049999999999982946e+00,0.0,0);
INSERT INTO "mistakes" VALUES('f8be9d967f2ea99f',0,4,0,'other',1.72300000000000075317e+00,0.0,0);
INSERT INTO "mistakes" VALUES('f8be9d967f2ea99f',0,6,0,'late-double',1.7885,0.0,0);
INSERT INTO "mistakes" VALUES('f8be9d967f2ea99f',2,2,0,'other',3.6794999999999995488e+00,1.79820891722747445108e+09,1);
INSERT INTO "mistakes" VALUES('f8be9d967f2ea99f',2,10,0,'reading',4.12449999999999938893e+00,0.0,0);
CREATE TABLE owner_keys (digest TEXT PRIMARY KEY, made REAL NOT NULL, expired INTEGER NOT NULL DEFAULT 0);
INSERT INTO "owner_keys" VALUES('e4b9efcfec073b94740e68ee647be2087852e9d973fd44e71ed39a2cfb4ad5d2',1.79878476711310887332e+09,0);
CREATE TABLE players (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        updated REAL NOT NULL,
        link TEXT UNIQUE,
        link_ends REAL,
        body TEXT NOT NULL
    );
INSERT INTO "players" VALUES(0,0.0,NULL,NULL,'{}');
INSERT INTO "players" VALUES(1,1.79858498946140384676e+09,'9c52e7c20a1b3faa50153294e67cbb81c1a65e843fca04c68d1c0fe1df4bf2c7',0.0,'{"rating": 884, "tried": 1, "solved": 0, "answered": ["standard shed-the-double 0"], "daily": "", "lessons": ["matching", "doubles"]}');
INSERT INTO "players" VALUES(3,1.79858498910929608342e+09,'b95d4f69dca816758c17891518e2515770173d717e49792566d002c7fc3c9130',0.0,'{"rating": 900, "tried": 0, "solved": 0, "answered": [], "daily": "", "lessons": []}');
INSERT INTO "players" VALUES(6,1.79858498918252420429e+09,NULL,NULL,'{}');
INSERT INTO "players" VALUES(7,1.79877581588707017895e+09,NULL,NULL,'{}');
INSERT INTO "players" VALUES(8,1.79878476732800245282e+09,NULL,NULL,'{}');
CREATE TABLE reviews (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        round INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (table_id, round, seat)
    );
INSERT INTO "reviews" VALUES('f2606c0bd9c7856e',0,0,'{"decisions": 4, "mistakes": 2, "loss": 6.152944444444445}');
INSERT INTO "reviews" VALUES('f2606c0bd9c7856e',0,1,'{"decisions": 3, "mistakes": 1, "loss": 1.8495}');
INSERT INTO "reviews" VALUES('f2606c0bd9c7856e',1,0,'{"decisions": 3, "mistakes": 1, "loss": 6.057333333333334}');
INSERT INTO "reviews" VALUES('f2606c0bd9c7856e',2,0,'{"decisions": 1, "mistakes": 0, "loss": 0.4784999999999999}');
INSERT INTO "reviews" VALUES('f2606c0bd9c7856e',3,0,'{"decisions": 0, "mistakes": 0, "loss": 0.0}');
INSERT INTO "reviews" VALUES('f8be9d967f2ea99f',2,0,'{"decisions": 5, "mistakes": 2, "loss": 7.8039999999999985}');
INSERT INTO "reviews" VALUES('f8be9d967f2ea99f',1,0,'{"decisions": 1, "mistakes": 0, "loss": 0.0}');
INSERT INTO "reviews" VALUES('f8be9d967f2ea99f',0,0,'{"decisions": 4, "mistakes": 3, "loss": 5.382000000000001}');
CREATE TABLE revoked (name TEXT NOT NULL UNIQUE);
INSERT INTO "revoked" VALUES('dabeed3d8bfb6f17');
INSERT INTO "revoked" VALUES('untraced-dabeed3d8bfb6f17');
INSERT INTO "revoked" VALUES('untraced-2f250b218807e272');
INSERT INTO "revoked" VALUES('2da2c6c17210fb7c-1-0');
INSERT INTO "revoked" VALUES('04c55004eeb71335');
INSERT INTO "revoked" VALUES('2003515569bdc192315c79412b5498bc7b9a415b826601d543bd3609ee4a9bf7');
CREATE TABLE rooms (
        id TEXT PRIMARY KEY,
        table_id TEXT NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE
    );
INSERT INTO "rooms" VALUES('07c7fffd8d00bf0c','a2e406658cc347ca');
INSERT INTO "rooms" VALUES('73ad1b452feeabbe','ec418b608a624df1');
CREATE TABLE rounds (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        leader INTEGER,
        body TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "rounds" VALUES('1c865d09c71732de',0,NULL,'{"hands":[["5-5","5-2","4-4","4-2","3-2","3-0","0-0"],["6-2","5-1","5-0","4-1","2-1","1-1","1-0"],["6-4","6-1","6-0","4-3","4-0","3-1","2-2"],["6-6","6-5","6-3","5-4","5-3","3-3","2-0"]],"moves":["6-6","pass","6-2 on 6","6-4 on 6","5-4 on 4","5-5 on 5","5-1 on 5","6-1 on 1","6-5 on 6","5-2 on 5","2-1 on 2","3-1 on 1","6-3 on 3","4-2 on 2","4-1 on 4","6-0 on 6","2-0 on 0","3-2 on 2","1-1 on 1","4-3 on 3","pass","4-4 on 4","1-0 on 1","4-0 on 4","pass","3-0 on 0","5-0 on 0"]}');
INSERT INTO "rounds" VALUES('1c865d09c71732de',1,1,'{"hands":[["6-0","5-4","5-3","5-2","4-4","1-1","1-0"],["6-5","6-4","6-3","4-0","3-1","3-0","2-2"],["6-6","6-2","6-1","5-5","5-0","4-3","3-2"],["5-1","4-2","4-1","3-3","2-1","2-0","0-0"]],"moves":["6-5","6-6 on 6","5-1 on 5","6-0 on 6","4-0 on 0"]}');
INSERT INTO "rounds" VALUES('2d16452712f4ac78',0,NULL,'{"hands":[["6-5","6-3","6-2","6-1","5-5","5-0","1-0"],["5-4","3-3","3-1","2-1","2-0","1-1","0-0"],["6-6","5-1","4-3","4-0","3-2","3-0","2-2"],["6-4","6-0","5-3","5-2","4-4","4-2","4-1"]],"moves":["6-6","6-4 on 6","6-5 on 6","5-4 on 5","4-3 on 4","5-3 on 3","5-5 on 5","pass","5-1 on 5","4-4 on 4","6-1 on 1","pass","4-0 on 4","6-0 on 0","6-3 on 6","3-3 on 3","3-2 on 3","5-2 on 2","6-2 on 6","2-1 on 2","pass","4-1 on 1","5-0 on 5","2-0 on 0","2-2 on 2","4-2 on 2"]}');
INSERT INTO "rounds" VALUES('a2e406658cc347ca',0,NULL,'{"hands":[["6-5","6-0","5-2","4-2","3-2","2-2","1-0"],["6-4","5-5","5-4","4-3","4-1","3-1","3-0"],["6-2","5-1","4-4","4-0","2-1","2-0","0-0"],["6-6","6-3","6-1","5-3","5-0","3-3","1-1"]],"moves":["6-6"]}');
INSERT INTO "rounds" VALUES('c376eb6f13a71e0d',0,NULL,'{"hands":[["6-2","5-2","4-0","3-0","2-2","2-1","0-0"],["6-5","6-3","5-3","4-1","3-2","3-1","1-1"]],"moves":["2-2","3-2 on 2","6-2 on 2","6-5 on 6","5-2 on 5","6-3 on 3","2-1 on 2","4-1 on 1","4-0 on 4","pass","3-0 on 0","5-3 on 3","pass","pass"]}');
INSERT INTO "rounds" VALUES('f2606c0bd9c7856e',0,NULL,'{"hands":[["5-0","4-4","4-3","3-2","3-0","1-1","0-0"],["6-6","6-0","5-5","5-4","5-3","4-2","1-0"]],"moves":["6-6","pass","6-0 on 6","5-0 on 0","5-5 on 5","pass","5-4 on 5","4-4 on 4","5-3 on 5","4-3 on 4","4-2 on 4","3-2 on 3","pass","3-0 on 3","1-0 on 0"]}');
INSERT INTO "rounds" VALUES('f2606c0bd9c7856e',1,NULL,'{"hands":[["6-1","6-0","5-1","3-1","2-1","2-0","0-0"],["5-0","4-4","4-0","3-3","3-2","3-0","2-2"]],"moves":["4-4","pass","4-0 on 4","6-0 on 0","pass","6-1 on 6","pass","5-1 on 1","5-0 on 5","2-0 on 0","3-2 on 2","3-1 on 3","pass","2-1 on 1","2-2 on 2","pass","pass"]}');
INSERT INTO "rounds" VALUES('f2606c0bd9c7856e',2,NULL,'{"hands":[["5-5","4-2","3-3","3-2","3-1","2-0","0-0"],["6-5","5-4","5-2","5-0","4-3","4-0","1-1"]],"moves":["5-5","6-5 on 5","pass","5-4 on 5","4-2 on 4","5-2 on 2","pass","5-0 on 5","2-0 on 0","pass","3-2 on 2","4-3 on 3","pass","4-0 on 4","0-0 on 0","pass","pass"]}');
INSERT INTO "rounds" VALUES('f2606c0bd9c7856e',3,NULL,'{"hands":[["5-1","5-0","4-0","3-2","2-1","1-0","0-0"],["6-6","5-5","5-3","4-4","3-1","3-0","2-2"]],"moves":["6-6","pass","pass"]}');
INSERT INTO "rounds" VALUES('f8be9d967f2ea99f',0,NULL,'{"hands":[["6-6","6-5","4-4","4-3","4-2","3-3","0-0"],["6-3","6-0","5-4","5-0","4-1","4-0","3-0"]],"moves":["6-6","6-3 on 6","6-5 on 6","5-4 on 5","4-4 on 4","4-1 on 4","4-3 on 4","3-0 on 3","3-3 on 3","6-0 on 0","pass","pass"]}');
INSERT INTO "rounds" VALUES('f8be9d967f2ea99f',1,NULL,'{"hands":[["6-3","6-1","5-5","5-0","3-1","2-2","1-1"],["5-4","5-3","4-3","4-0","2-0","1-0","0-0"]],"moves":["5-5","5-4 on 5","5-0 on 5","4-3 on 4","6-3 on 3","4-0 on 0","6-1 on 6","1-0 on 1","pass","2-0 on 0","2-2 on 2","pass","pass"]}');
INSERT INTO "rounds" VALUES('f8be9d967f2ea99f',2,NULL,'{"hands":[["6-6","6-3","6-1","5-2","4-2","3-0","2-2"],["6-5","6-4","6-2","4-1","3-3","1-0","0-0"]],"moves":["6-6","6-5 on 6","6-3 on 6","3-3 on 3","5-2 on 5","6-2 on 2","6-1 on 6","4-1 on 1","4-2 on 4","pass","3-0 on 3","1-0 on 0","2-2 on 2"]}');
INSERT INTO "rounds" VALUES('f8be9d967f2ea99f',3,NULL,'{"hands":[["6-6","6-4","6-0","5-5","4-4","3-3","0-0"],["6-2","5-4","5-3","4-2","3-1","2-0","1-1"]],"moves":["6-6","6-2 on 6","6-4 on 6","5-4 on 4","5-5 on 5","5-3 on 5","3-3 on 3","4-2 on 2","4-4 on 4","3-1 on 3","pass","1-1 on 1","pass","pass"]}');
CREATE TABLE sheet_changes (
        sheet_id TEXT NOT NULL REFERENCES sheets ON DELETE CASCADE,
        version INTEGER NOT NULL,
        retry_key TEXT,
        round INTEGER,
        action TEXT NOT NULL,
        stack TEXT,
        reverse TEXT,
        PRIMARY KEY (sheet_id, version)
    );
INSERT INTO "sheet_changes" VALUES('3c06ab2a31dbd074',1,'first',0,'set','undo','{"round":0,"action":"delete","written":{"entries":[],"needs_every_count":false}}');
INSERT INTO "sheet_changes" VALUES('3c06ab2a31dbd074',2,NULL,1,'set','undo','{"round":1,"action":"delete","written":{"entries":[],"needs_every_count":false}}');
INSERT INTO "sheet_changes" VALUES('3c06ab2a31dbd074',3,NULL,NULL,'terms','undo','{"names":["Ana","Ben","Cy","Di"],"rules":{"players":4,"teams":true,"top":6,"hand_size":7,"layout":"line","opening":"winner","agreed_tile":null,"scoring":"add","award_from":"all","target":200,"false_pass":"forced_play","penalty":10,"direction":"anticlockwise","block_winner":"hand","block_tie":"opener","both_ends_bonus":25,"opening_pass_bonus":30,"all_pass_bonus":25}}');
INSERT INTO "sheet_changes" VALUES('3c06ab2a31dbd074',4,NULL,0,'delete',NULL,NULL);
INSERT INTO "sheet_changes" VALUES('3c06ab2a31dbd074',5,NULL,0,'insert','redo','{"round":0,"action":"delete","written":{"entries":[],"needs_every_count":false}}');
INSERT INTO "sheet_changes" VALUES('1fb7c9478fbcbd06',1,NULL,0,'set','undo','{"round":0,"action":"delete","written":{"entries":[],"needs_every_count":false}}');
INSERT INTO "sheet_changes" VALUES('1fb7c9478fbcbd06',2,NULL,1,'set','undo','{"round":1,"action":"delete","written":{"entries":[],"needs_every_count":false}}');
INSERT INTO "sheet_changes" VALUES('39ec56ba37dc4a83',1,NULL,0,'set','undo','{"round":0,"action":"delete","written":{"entries":[],"needs_every_count":false}}');
INSERT INTO "sheet_changes" VALUES('39ec56ba37dc4a83',2,NULL,1,'set','undo','{"round":1,"action":"delete","written":{"entries":[],"needs_every_count":false}}');
INSERT INTO "sheet_changes" VALUES('5351ab324186f352',1,NULL,0,'set','undo','{"round":0,"action":"delete","written":{"entries":[],"needs_every_count":false}}');
INSERT INTO "sheet_changes" VALUES('52cd53a1cdfb6481',1,NULL,0,'set','undo','{"round":0,"action":"delete","written":{"entries":[],"needs_every_count":false}}');
INSERT INTO "sheet_changes" VALUES('8e3eeb90415c9c7d',1,NULL,0,'set','undo','{"round":0,"action":"delete","written":{"entries":[],"needs_every_count":false}}');
CREATE TABLE sheet_tokens (
        sheet_id TEXT NOT NULL REFERENCES sheets ON DELETE CASCADE,
        digest TEXT NOT NULL,
        role TEXT NOT NULL, through TEXT NOT NULL DEFAULT '[]',
        PRIMARY KEY (sheet_id, digest)
    ) WITHOUT ROWID;
INSERT INTO "sheet_tokens" VALUES('3c06ab2a31dbd074','298a482d40ac7cb0b269bc3f2ef95aaf9a58958886093c6df818f8a70cbd5d38','watch','["untraced-owner"]');
INSERT INTO "sheet_tokens" VALUES('52cd53a1cdfb6481','d4388df4936eaabf72f7f6ba368099b92fefd3965fc2c9e872d2d292927b3262','keep','["829f2bf165b0923c040a546d2493fb4b994bf1f4a797e3dc1cfdb301e49eda3e", "39b9b2d6e77d992e094e2a10d7eda7d7354e61d6708928c719dc8e00c7da33df", "af19aff6a01b11df", "2da2c6c17210fb7c-0-0", "c56dc3a396d3cf53"]');
INSERT INTO "sheet_tokens" VALUES('5351ab324186f352','5667a50495e6bc7a8b8f098c0e0969d20274086dcd32be8862fe527002ecdc8c','keep','["9ed98206fcd9057c8e529ec301cd64dd7c48681e852512ec940afbae9c735c69", "34952786c0954e95", "8dfb0812380c91a4"]');
INSERT INTO "sheet_tokens" VALUES('8e3eeb90415c9c7d','e7401b8673666a87fd09deaa52dbe79bd69023edeb91f95a18be4439d90bda48','keep','["df4f7d1ea91296fd14332c5d307c5f0b102a1c3919aebb43070ab313a260ebf7", "39b9b2d6e77d992e094e2a10d7eda7d7354e61d6708928c719dc8e00c7da33df", "af19aff6a01b11df", "2da2c6c17210fb7c-1-1", "c2e0736bb4d7c7b8"]');
CREATE TABLE sheets (
        id TEXT PRIMARY KEY,
        token TEXT NOT NULL,
        owned INTEGER NOT NULL,
        version INTEGER NOT NULL,
        updated REAL NOT NULL,
        summary TEXT NOT NULL,
        body TEXT NOT NULL
    , device TEXT, through TEXT NOT NULL DEFAULT '[]', traced INTEGER NOT NULL DEFAULT 0, sharing TEXT, seen REAL NOT NULL DEFAULT 0, bytes INTEGER NOT NULL DEFAULT 0);
INSERT INTO "sheets" VALUES('05b30a9a4b76795d','e9eb7de47bf176524ba226d73765e9a63b3cf25f3f0c5410d96a899f85806d6b',1,2,1.7981836206603717804e+09,'{"names": ["Ana", "Ben"], "teams": false, "scores": [0, 9], "winner": null, "rounds": 1}','{"title":"","names":["Ana","Ben"],"rules":{"players":2,"teams":false,"top":6,"hand_size":7,"layout":"branch","opening":"highest_double","agreed_tile":null,"scoring":"add","award_from":"difference","target":100,"false_pass":"deduct","penalty":10},"cells":null,"warnings":[],"rounds":[{"entries":[{"kind":"left","seat":0,"value":12},{"kind":"left","seat":1,"value":["2-1","0-0"]}]},{"entries":[{"kind":"played","seat":0,"value":"6-6"},{"kind":"played","seat":1,"value":"pass"},{"kind":"played","seat":0,"value":"6-4"},{"kind":"shown","seat":1,"value":"6-1"}]}]}',NULL,'["untraced-owner"]',0,NULL,1798584987.0,559);
INSERT INTO "sheets" VALUES('6a5e495e1fd54432','fe112c0a0bf310835b651b8607ee4bf9908c2d7760ef26c00898823a514fb4b2',0,0,1.79818362067428183558e+09,'{"names": ["Ana", "Ben", "Cy"], "teams": false, "scores": [-25, 22, 0], "winner": null, "rounds": 1}','{"title":"Friday at the club","names":["Ana","Ben","Cy"],"rules":{"players":3,"teams":false,"top":6,"hand_size":5,"layout":"branch","opening":"highest_double","agreed_tile":null,"scoring":"add","award_from":"difference","target":100,"false_pass":"deduct","penalty":25},"cells":null,"warnings":[],"rounds":[{"entries":[{"kind":"played","seat":1,"value":"5-5","line":7},{"kind":"played","seat":2,"value":"5-3","line":8},{"kind":"played","seat":0,"value":"pass","line":9},{"kind":"played","seat":1,"value":"5-1","line":10},{"kind":"played","seat":2,"value":"1-0","line":11},{"kind":"played","seat":0,"value":"0-0","line":12},{"kind":"played","seat":1,"value":"4-0","line":13},{"kind":"played","seat":2,"value":"6-4","line":14},{"kind":"played","seat":0,"value":"3-3","line":15},{"kind":"played","seat":1,"value":"6-2","line":16},{"kind":"played","seat":2,"value":"2-2","line":17},{"kind":"played","seat":0,"value":"2-0 on 0","line":18},{"kind":"played","seat":1,"value":"3-2 on 3","line":19},{"kind":"left","seat":0,"value":["6-1","4-2"],"line":20},{"kind":"left","seat":2,"value":["6-3"],"line":21}],"line":6}]}',NULL,'[]',0,NULL,1798584987.0,1109);
INSERT INTO "sheets" VALUES('3c06ab2a31dbd074','f1e7e6e2fbd22840fefc9b5876e66fecd6ef7ce7e85237c41990ea6c2e067c04',1,5,1.79820777828280711175e+09,'{"names": ["Ana", "Ben", "Cy", "Dee"], "teams": true, "scores": [75, 31, 75, 31], "winner": null, "rounds": 2}','{"title":"","names":["Ana","Ben","Cy","Dee"],"rules":{"players":4,"teams":true,"top":6,"hand_size":7,"layout":"line","opening":"winner","agreed_tile":null,"scoring":"add","award_from":"all","target":300,"false_pass":"forced_play","penalty":10,"direction":"anticlockwise","block_winner":"hand","block_tie":"opener","both_ends_bonus":25,"opening_pass_bonus":30,"all_pass_bonus":25},"cells":null,"warnings":[],"rounds":[{"entries":[{"kind":"left","seat":0,"value":5},{"kind":"left","seat":1,"value":5},{"kind":"left","seat":2,"value":9},{"kind":"left","seat":3,"value":12},{"kind":"opened","seat":1,"value":null},{"kind":"bonus","seat":2,"value":"all_pass"}],"needs_every_count":false},{"entries":[{"kind":"left","seat":0,"value":[]},{"kind":"left","seat":1,"value":["6-4"]},{"kind":"left","seat":2,"value":7},{"kind":"left","seat":3,"value":8},{"kind":"bonus","seat":0,"value":"both_ends"}],"needs_every_count":false}]}',NULL,'["untraced-owner"]',0,NULL,1798584987.0,917);
INSERT INTO "sheets" VALUES('1fb7c9478fbcbd06','bb04e6b77ba33c196fc876ffbc0a1a6dede6bd4c9301dc0b4379094f9159dc95',0,2,1.79820778084449338918e+09,'{"names": ["Ana", "Ben", "Cy", "Di"], "teams": true, "scores": [2, 0, 2, 0], "winner": null, "rounds": 2}','{"title":"","names":["Ana","Ben","Cy","Di"],"rules":{"players":4,"teams":true,"top":6,"hand_size":7,"layout":"line","opening":"winning_side","agreed_tile":null,"scoring":"add","award_from":"one","target":6,"false_pass":"forced_play","penalty":10,"direction":"anticlockwise","block_winner":"hand","block_tie":"carry","love":true},"cells":null,"warnings":[],"rounds":[{"entries":[{"kind":"left","seat":0,"value":10},{"kind":"left","seat":1,"value":10},{"kind":"left","seat":2,"value":15},{"kind":"left","seat":3,"value":20}],"needs_every_count":false},{"entries":[{"kind":"left","seat":2,"value":[]}],"needs_every_count":false}]}',NULL,'[]',0,NULL,1798584987.0,627);
INSERT INTO "sheets" VALUES('39ec56ba37dc4a83','d9927d281ec367691e948e89f30efdb666daceb4547a6421447b48e7243c1c70',0,2,1.79820778278295636178e+09,'{"names": ["Us", "Them", "Us", "Them"], "teams": true, "scores": [38, 34, 38, 34], "winner": null, "rounds": 2}','{"title":"","names":["Us","Them","Us","Them"],"rules":{"players":4,"teams":true,"top":6,"hand_size":7,"layout":"line","opening":"winner","agreed_tile":null,"scoring":"add","award_from":"opponents","target":100,"false_pass":"forced_play","penalty":10},"cells":"scored","warnings":[],"rounds":[{"entries":[{"kind":"scored","seat":0,"value":38}],"needs_every_count":false},{"entries":[{"kind":"scored","seat":1,"value":24},{"kind":"bonus","seat":1,"value":10}],"needs_every_count":false}]}',NULL,'[]',0,NULL,1798584987.0,486);
INSERT INTO "sheets" VALUES('5351ab324186f352','9ed98206fcd9057c8e529ec301cd64dd7c48681e852512ec940afbae9c735c69',0,1,1.79858498922866845131e+09,'{"names": ["Ana", "Ben"], "teams": false, "scores": [7, 0], "winner": null, "rounds": 1}','{"title":"","names":["Ana","Ben"],"rules":{"players":2,"teams":false,"top":6,"hand_size":7,"layout":"branch","opening":"highest_double","agreed_tile":null,"scoring":"add","award_from":"difference","target":100,"false_pass":"forced_play","penalty":10},"cells":null,"warnings":[],"rounds":[{"entries":[{"kind":"left","seat":0,"value":[]},{"kind":"left","seat":1,"value":7}],"needs_every_count":false}]}','34952786c0954e95','[]',1,'8dfb0812380c91a4',0.0,400);
INSERT INTO "sheets" VALUES('52cd53a1cdfb6481','b3f00990f1982900399b6e12ebc9daf510b69c0a5a309292eee53bb49bb35f28',0,1,1.79877581663760757442e+09,'{"names": ["Ben", "Luz", "Gus", "Nico"], "teams": true, "scores": [210, 0, 210, 0], "winner": 0, "rounds": 1}','{"title":"","names":["Ben","Luz","Gus","Nico"],"rules":{"players":4,"teams":true,"top":6,"hand_size":7,"layout":"line","opening":"winner","agreed_tile":null,"scoring":"add","award_from":"all","target":200,"false_pass":"forced_play","penalty":10,"direction":"anticlockwise","block_winner":"hand","block_tie":"opener","both_ends_bonus":25,"opening_pass_bonus":30,"all_pass_bonus":25,"pass_bonus_must_fit":true},"cells":null,"warnings":[],"rounds":[{"entries":[{"kind":"scored","seat":0,"value":210},{"kind":"scored","seat":1,"value":0}],"needs_every_count":false}]}',NULL,'[]',1,'c56dc3a396d3cf53',0.0,563);
INSERT INTO "sheets" VALUES('8e3eeb90415c9c7d','3deaccbeb19b8eb1aa2ec1a8c1b54e4596d261afaf73c01cf64bc74121c54d60',0,1,1.79877581675204801557e+09,'{"names": ["Kit", "Cy", "Flo", "Max"], "teams": true, "scores": [0, 45, 0, 45], "winner": null, "rounds": 1}','{"title":"","names":["Kit","Cy","Flo","Max"],"rules":{"players":4,"teams":true,"top":6,"hand_size":7,"layout":"line","opening":"winner","agreed_tile":null,"scoring":"add","award_from":"all","target":200,"false_pass":"forced_play","penalty":10,"direction":"anticlockwise","block_winner":"hand","block_tie":"opener","both_ends_bonus":25,"opening_pass_bonus":30,"all_pass_bonus":25,"pass_bonus_must_fit":true},"cells":null,"warnings":[],"rounds":[{"entries":[{"kind":"scored","seat":0,"value":0},{"kind":"scored","seat":1,"value":45}],"needs_every_count":false}]}',NULL,'[]',1,'c2e0736bb4d7c7b8',0.0,560);
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        version INTEGER NOT NULL,
        owned INTEGER NOT NULL,
        updated REAL NOT NULL,
        body TEXT NOT NULL
    );
INSERT INTO "tables" VALUES('f2606c0bd9c7856e',9193126821200012892,60,1,1.79818361701373767851e+09,'{"rules":{"players":2,"teams":false,"top":6,"hand_size":7,"layout":"branch","opening":"highest_double","agreed_tile":null,"scoring":"add","award_from":"difference","target":15,"false_pass":"forced_play","penalty":10},"seats":[{"name":"Zo\u00eb","bot":null,"taken":true,"host":true,"owned":true,"grants":[{"digest":"b9ee7062a47db342fad1d41e265e2d1ea7820f9a1ae0adc121a80f3b4bd4e690","from_round":null}],"rejoin":null,"stand_in":null,"ready":false,"aids":false},{"name":"Heavy","bot":"heavy","taken":true,"host":false,"owned":false,"grants":[],"rejoin":null,"stand_in":null,"ready":false,"aids":false}],"invites":["a8b60121e2d5570a804ef13064e00f27edc0571af040e5c763c1b34904ec3823"],"notices":[],"origin":"browser","kind":"match","parent":null,"rematch":null,"seed":null,"lobby":false,"practice":false,"aids":false,"standing":{"scores":[22,10],"rounds":4,"finished_rounds":4,"phase":"over","winner":0}}');
INSERT INTO "tables" VALUES('1c865d09c71732de',1165443544159412838,43,1,1.79818362054202151301e+09,'{"rules":{"players":4,"teams":true,"top":6,"hand_size":7,"layout":"line","opening":"winner","agreed_tile":null,"scoring":"add","award_from":"opponents","target":100,"false_pass":"forced_play","penalty":10},"seats":[{"name":"Ana","bot":null,"taken":true,"host":true,"owned":true,"grants":[{"digest":"f1eabe17e34fa9dc03260ee29eba86dfc990a91a4c813e6de8a7ee7ca8470886","from_round":null}],"rejoin":null,"stand_in":null,"ready":false,"aids":true},{"name":"Ben","bot":null,"taken":true,"host":false,"owned":false,"grants":[{"digest":"512072695949e8c6a83f392a0a02e56155a68f7595b1ed37d8d4ac9b61b90dfe","from_round":null}],"rejoin":null,"stand_in":null,"ready":false,"aids":true},{"name":"Cy","bot":null,"taken":true,"host":false,"owned":false,"grants":[{"digest":"232e8cae3ab17ac103618a32d891ffdaa462c231d6a9adc90c935336292a43a4","from_round":null}],"rejoin":{"digest":"b9db5e6c09579afa241eba91c4a268bd8ce1ea0b546c34fb5e778d018df19262","from_round":2},"stand_in":null,"ready":false,"aids":true},{"name":"Di","bot":null,"taken":true,"host":false,"owned":false,"grants":[{"digest":"a2648483de8e3c9011a0a2610f92ebb5e56fef1cf377109d161a4b13f0ce918e","from_round":null}],"rejoin":null,"stand_in":null,"ready":false,"aids":true}],"invites":["1aa98a5fe04bf9f03ffc321ddfd942202592fafd8e76dd859b1312fecf1e71bd"],"notices":[{"number":1,"kind":"joined","seat":1,"text":"Ben sat down."},{"number":2,"kind":"joined","seat":2,"text":"Cy sat down."},{"number":3,"kind":"joined","seat":3,"text":"Di sat down."},{"number":4,"kind":"rejoin_link","seat":2,"text":"The host made a rejoin link for Cy, good from the next round."}],"origin":"browser","kind":"match","parent":null,"rematch":null,"seed":null,"lobby":false,"practice":false,"aids":true,"standing":{"scores":[0,4,0,4],"rounds":2,"finished_rounds":1,"phase":"playing","winner":null}}');
INSERT INTO "tables" VALUES('a3b305a7bd1680ba',2973512500025508630,1,0,1.79818362056605100633e+09,'{"rules":{"players":3,"teams":false,"top":6,"hand_size":5,"layout":"branch","opening":"highest_double","agreed_tile":null,"scoring":"add","award_from":"difference","target":100,"false_pass":"deduct","penalty":10},"seats":[{"name":"Ana","bot":null,"taken":true,"host":true,"owned":false,"grants":[{"digest":"d49a60baa15b7a6e9e1e36303994fbc2a27e4989a04f5da88add6782b4d6b326","from_round":null}],"rejoin":null,"stand_in":null,"ready":false,"aids":false},{"name":"Player 2","bot":null,"taken":false,"host":false,"owned":false,"grants":[],"rejoin":null,"stand_in":null,"ready":false,"aids":false},{"name":"Counter","bot":"counter","taken":true,"host":false,"owned":false,"grants":[],"rejoin":null,"stand_in":null,"ready":false,"aids":false}],"invites":["958511a96bbec56641c85b26f697f8c050dec3da096470f3a135bdf5155fc887"],"notices":[],"origin":"browser","kind":"match","parent":null,"rematch":null,"seed":null,"lobby":true,"practice":false,"aids":false,"standing":{"scores":[0,0,0],"rounds":0,"finished_rounds":0,"phase":"lobby","winner":null}}');
INSERT INTO "tables" VALUES('f8be9d967f2ea99f',4536826985335211022,63,0,1.79820888401360726356e+09,'{"rules":{"players":2,"teams":false,"top":6,"hand_size":7,"layout":"branch","opening":"highest_double","agreed_tile":null,"scoring":"add","award_from":"difference","target":100,"false_pass":"forced_play","penalty":10},"seats":[{"name":"Ana","bot":null,"taken":true,"host":true,"owned":false,"grants":[{"digest":"f866739afcecc5720e3de45e337317f40d9402f011d6bc002ccfd4f1dde809f4","from_round":null}],"rejoin":null,"stand_in":null,"ready":false,"aids":false,"former_host":false,"device":"a3be0b7bd4e33a5c","helped":[[3,"take_back"]]},{"name":"Bolt","bot":"heavy","taken":true,"host":false,"owned":false,"grants":[],"rejoin":null,"stand_in":null,"ready":false,"aids":false,"former_host":false,"device":null,"helped":[]}],"nicknames":true,"invites":["4f26c712998bd932998ebd06b92a5ca3cce75109510246123c97f4989520fb2b"],"notices":[{"number":1,"kind":"take_back","seat":0,"arguments":{"name":"Ana"},"text":null}],"origin":"browser","kind":"match","parent":null,"rematch":null,"seed":5,"lobby":false,"practice":true,"aids":false,"standing":{"scores":[15,4],"rounds":4,"finished_rounds":4,"phase":"round_over","winner":null,"has_record":true}}');
INSERT INTO "tables" VALUES('820f85694c8858a5',1851382540310207834,4,0,1.7985849891837921142e+09,'{"rules":{"players":2,"teams":false,"top":6,"hand_size":7,"layout":"branch","opening":"highest_double","agreed_tile":null,"scoring":"add","award_from":"difference","target":100,"false_pass":"forced_play","penalty":10},"seats":[{"name":"Ana","bot":null,"taken":true,"host":true,"owned":false,"grants":[{"digest":"9c084f586dd69d7724dac9bdd05cf760d8bdd76509ad3d9c69e2adb8dcfca9b7","from_round":null,"device":"2f250b218807e272","through":[],"link":null,"since":0}],"rejoin":null,"stand_in":null,"ready":false,"aids":false,"former_host":false,"device":"2f250b218807e272","helped":[]},{"name":"Ben","bot":null,"taken":true,"host":false,"owned":false,"grants":[{"digest":"61f29b8f3ee123b7277a6960e5e5e69addfeed81859d745e3bcdcb5ee3c50767","from_round":null,"device":null,"through":[],"link":null,"since":0},{"digest":"622c32e9d84245d3768c651cc7c6b8e7781f6f66d5a1b4f7bd0ec7a2a0e24bc4","from_round":null,"device":"c29e9f563add2513","through":["9c084f586dd69d7724dac9bdd05cf760d8bdd76509ad3d9c69e2adb8dcfca9b7","2f250b218807e272"],"link":"022bfb13905ddc693f52d77dd38b5af48cbf52055194729a9f91769cfa6aefef","since":0}],"rejoin":null,"stand_in":null,"ready":false,"aids":false,"former_host":false,"device":null,"helped":[]}],"nicknames":false,"invites":[{"digest":"f0bbe515fabea05fbb9b29273ddfff5e4d4540f20a7360b5e2b6151454aafcdf","from_round":null,"device":null,"through":["9c084f586dd69d7724dac9bdd05cf760d8bdd76509ad3d9c69e2adb8dcfca9b7","2f250b218807e272"],"link":null,"since":0}],"notices":[{"number":1,"kind":"joined","seat":1,"arguments":{"name":"Ben"},"text":null},{"number":2,"kind":"rejoin_link","seat":1,"arguments":{"name":"Ben","at_once":true},"text":null},{"number":3,"kind":"rejoined","seat":1,"arguments":{"name":"Ben"},"text":null}],"origin":"browser","kind":"match","parent":null,"rematch":null,"seed":4,"lobby":true,"practice":false,"aids":false,"standing":{"scores":[0,0],"rounds":0,"finished_rounds":0,"phase":"lobby","winner":null,"has_record":false}}');
INSERT INTO "tables" VALUES('2d16452712f4ac78',6362235199470853068,31,0,1.79878476825706386569e+09,'{"rules":{"players":4,"teams":true,"top":6,"hand_size":7,"layout":"line","opening":"winner","agreed_tile":null,"scoring":"add","award_from":"opponents","target":1,"false_pass":"forced_play","penalty":10},"seats":[{"name":"Ana","bot":null,"taken":true,"host":true,"owned":false,"grants":[{"digest":"dd103ad6cf6b1d663a70d49e5ae63987c352a04442a2c7aacf144dae62b3507c","from_round":null,"device":"c1f29f87f0bd50d8","through":[],"link":null,"since":0}],"rejoin":null,"stand_in":null,"ready":false,"aids":false,"former_host":false,"device":"c1f29f87f0bd50d8","helped":[],"member":"9a0f755632e29712","wants":null,"only_watches":false,"tallied_as":null},{"name":"Ben","bot":null,"taken":true,"host":false,"owned":false,"grants":[{"digest":"1f92756b0d23eef01923b8e93e561cc4dd1f05afd82f71175a1c9ac3120572d9","from_round":null,"device":null,"through":[],"link":null,"since":0}],"rejoin":null,"stand_in":null,"ready":false,"aids":false,"former_host":false,"device":null,"helped":[],"member":"d5cf5c386931fd9b","wants":null,"only_watches":false,"tallied_as":null},{"name":"Cy","bot":null,"taken":true,"host":false,"owned":false,"grants":[{"digest":"12132465ccb39e35d1b1bf1787db6a2a1852f8710a62bbd40fc3fcfaf008bf22","from_round":null,"device":null,"through":[],"link":null,"since":0}],"rejoin":null,"stand_in":null,"ready":false,"aids":false,"former_host":false,"device":null,"helped":[],"member":"582dc06cb38b8d91","wants":null,"only_watches":false,"tallied_as":null},{"name":"Bolt","bot":"heavy","taken":true,"host":false,"owned":false,"grants":[],"rejoin":null,"stand_in":null,"ready":false,"aids":false,"former_host":false,"device":null,"helped":[],"member":null,"wants":null,"only_watches":false,"tallied_as":null}],"nicknames":true,"invites":[],"notices":[{"number":1,"kind":"joined","seat":1,"arguments":{"name":"Ben"},"text":null},{"number":2,"kind":"joined","seat":2,"arguments":{"name":"Cy"},"text":null}],"room":{"id":"07c7fffd8d00bf0c","locked":false,"winners_stay":false,"tally":[],"talk":[],"said":0,"got_up_in":null},"watchers":[],"origin":"browser","kind":"match","parent":null,"rematch":"a2e406658cc347ca","seed":null,"lobby":true,"practice":false,"aids":false,"standing":{"scores":[0,4,0,4],"rounds":1,"finished_rounds":1,"phase":"over","winner":1,"has_record":true}}');
INSERT INTO "tables" VALUES('a2e406658cc347ca',4996946785335930770,14,0,1.79878476840469264988e+09,'{"rules":{"players":4,"teams":true,"top":6,"hand_size":7,"layout":"line","opening":"winner","agreed_tile":null,"scoring":"add","award_from":"opponents","target":1,"false_pass":"forced_play","penalty":10},"seats":[{"name":"Ana","bot":null,"taken":true,"host":true,"owned":false,"grants":[{"digest":"dd103ad6cf6b1d663a70d49e5ae63987c352a04442a2c7aacf144dae62b3507c","from_round":null,"device":"c1f29f87f0bd50d8","through":[],"link":null,"since":0}],"rejoin":null,"stand_in":null,"ready":false,"aids":false,"former_host":false,"device":"c1f29f87f0bd50d8","helped":[],"member":"9a0f755632e29712","wants":null,"only_watches":false,"tallied_as":"Ana"},{"name":"Ben","bot":null,"taken":true,"host":false,"owned":false,"grants":[{"digest":"1f92756b0d23eef01923b8e93e561cc4dd1f05afd82f71175a1c9ac3120572d9","from_round":null,"device":null,"through":[],"link":null,"since":0}],"rejoin":null,"stand_in":null,"ready":false,"aids":false,"former_host":false,"device":null,"helped":[],"member":"d5cf5c386931fd9b","wants":null,"only_watches":false,"tallied_as":"Ben"},{"name":"Cy","bot":null,"taken":true,"host":false,"owned":false,"grants":[{"digest":"12132465ccb39e35d1b1bf1787db6a2a1852f8710a62bbd40fc3fcfaf008bf22","from_round":null,"device":null,"through":[],"link":null,"since":0}],"rejoin":null,"stand_in":null,"ready":false,"aids":false,"former_host":false,"device":null,"helped":[],"member":"582dc06cb38b8d91","wants":null,"only_watches":false,"tallied_as":"Cy"},{"name":"Bolt","bot":"heavy","taken":true,"host":false,"owned":false,"grants":[],"rejoin":null,"stand_in":null,"ready":false,"aids":false,"former_host":false,"device":null,"helped":[],"member":null,"wants":null,"only_watches":false,"tallied_as":"Bolt"}],"nicknames":true,"invites":[{"digest":"0ab2884e198e7aa6506c0a057ae22b8b9f7da4105c2090196259695ffcfb88ad","from_round":null,"device":null,"through":["dd103ad6cf6b1d663a70d49e5ae63987c352a04442a2c7aacf144dae62b3507c","c1f29f87f0bd50d8"],"link":null,"since":0}],"notices":[{"number":1,"kind":"winners_stay","seat":0,"arguments":{"name":"Ana"},"text":null},{"number":2,"kind":"watching","seat":4,"arguments":{"name":"Di"},"text":null},{"number":3,"kind":"watching","seat":5,"arguments":{"name":"Eva"},"text":null},{"number":4,"kind":"watching","seat":6,"arguments":{"name":"Flo"},"text":null},{"number":5,"kind":"wants","seat":4,"arguments":{"name":"Di","computer":"Bolt"},"text":null},{"number":6,"kind":"removed","seat":6,"arguments":{"name":"Flo"},"text":null},{"number":7,"kind":"new_link","seat":0,"arguments":{"name":"Ana"},"text":null},{"number":8,"kind":"locked","seat":0,"arguments":{"name":"Ana"},"text":null}],"room":{"id":"07c7fffd8d00bf0c","locked":true,"winners_stay":true,"tally":[[["Ben"],1,1,0],[["Ben",""],1,1,0],[["Ana"],1,0,0],[["Ana","Cy"],1,0,0],[["Cy"],1,0,0]],"talk":[[1,"9a0f755632e29712","Ana","hello",null,"k"],[2,"20ad575111adbd1a","Di",null,"\u00bfQui\u00e9n va ganando?",null]],"said":2,"got_up_in":null},"watchers":[{"name":"Di","bot":null,"taken":true,"host":false,"owned":false,"grants":[{"digest":"cc46e9a06911f25b941d9e37cac9784cecef40096cb7d11c37fd3b8ed4f74ee4","from_round":null,"device":null,"through":[],"link":null,"since":0}],"rejoin":null,"stand_in":null,"ready":false,"aids":false,"former_host":false,"device":null,"helped":[],"member":"20ad575111adbd1a","wants":3,"only_watches":false,"tallied_as":null},{"name":"Eva","bot":null,"taken":true,"host":false,"owned":false,"grants":[{"digest":"0da9cf3dcfe563b04bb77e22a0110221d277b8403d58bab1f8e55af779640af7","from_round":null,"device":null,"through":[],"link":null,"since":0}],"rejoin":null,"stand_in":null,"ready":false,"aids":false,"former_host":false,"device":null,"helped":[],"member":"11a01185de9fb37a","wants":null,"only_watches":true,"tallied_as":null}],"origin":"browser","kind":"match","parent":"2d16452712f4ac78","rematch":null,"seed":null,"lobby":true,"practice":false,"aids":false,"standing":{"scores":[0,0,0,0],"rounds":1,"finished_rounds":0,"phase":"playing","winner":null,"has_record":false}}');
INSERT INTO "tables" VALUES('c376eb6f13a71e0d',5576993183149425811,17,0,1.798784768494481802e+09,'{"rules":{"players":2,"teams":false,"top":6,"hand_size":7,"layout":"branch","opening":"highest_double","agreed_tile":null,"scoring":"add","award_from":"difference","target":1,"false_pass":"forced_play","penalty":10},"seats":[{"name":"Ana","bot":null,"taken":true,"host":true,"owned":false,"grants":[{"digest":"80b07ca49472421decddf34c9b30086595a304395617f4beca7d7d0262ddccd2","from_round":null,"device":null,"through":[],"link":null,"since":0}],"rejoin":null,"stand_in":null,"ready":false,"aids":false,"former_host":false,"device":null,"helped":[],"member":"76037392993ce52c","wants":null,"only_watches":false,"tallied_as":null},{"name":"Heavy","bot":"heavy","taken":true,"host":false,"owned":false,"grants":[],"rejoin":null,"stand_in":null,"ready":false,"aids":false,"former_host":false,"device":null,"helped":[],"member":null,"wants":null,"only_watches":false,"tallied_as":null}],"nicknames":false,"invites":[],"notices":[],"room":{"id":"73ad1b452feeabbe","locked":false,"winners_stay":false,"tally":[],"talk":[],"said":0,"got_up_in":null},"watchers":[],"origin":"browser","kind":"match","parent":null,"rematch":"ec418b608a624df1","seed":null,"lobby":true,"practice":false,"aids":false,"standing":{"scores":[6,0],"rounds":1,"finished_rounds":1,"phase":"over","winner":0,"has_record":true}}');
INSERT INTO "tables" VALUES('ec418b608a624df1',1531245749467892571,1,0,1.79878476849456977841e+09,'{"rules":{"players":2,"teams":false,"top":6,"hand_size":7,"layout":"branch","opening":"highest_double","agreed_tile":null,"scoring":"add","award_from":"difference","target":1,"false_pass":"forced_play","penalty":10},"seats":[{"name":"Ana","bot":null,"taken":true,"host":true,"owned":false,"grants":[{"digest":"80b07ca49472421decddf34c9b30086595a304395617f4beca7d7d0262ddccd2","from_round":null,"device":null,"through":[],"link":null,"since":0}],"rejoin":null,"stand_in":null,"ready":false,"aids":false,"former_host":false,"device":null,"helped":[],"member":"76037392993ce52c","wants":null,"only_watches":false,"tallied_as":"Ana"},{"name":"Heavy","bot":"heavy","taken":true,"host":false,"owned":false,"grants":[],"rejoin":null,"stand_in":null,"ready":false,"aids":false,"former_host":false,"device":null,"helped":[],"member":null,"wants":null,"only_watches":false,"tallied_as":"Heavy"}],"nicknames":false,"invites":[{"digest":"6448856b293a0f7f43d0ffb1cba0c0837c5f29d6d84062504b5880c4a0bbb456","from_round":null,"device":null,"through":["80b07ca49472421decddf34c9b30086595a304395617f4beca7d7d0262ddccd2"],"link":null,"since":0}],"notices":[],"room":{"id":"73ad1b452feeabbe","locked":false,"winners_stay":false,"tally":[[["Ana"],1,1,0]],"talk":[],"said":0,"got_up_in":null},"watchers":[],"origin":"browser","kind":"match","parent":"c376eb6f13a71e0d","rematch":null,"seed":null,"lobby":true,"practice":false,"aids":false,"standing":{"scores":[0,0],"rounds":0,"finished_rounds":0,"phase":"lobby","winner":null,"has_record":false}}');
CREATE TABLE usage (
        client TEXT PRIMARY KEY,
        tables INTEGER NOT NULL DEFAULT 0,
        sheets INTEGER NOT NULL DEFAULT 0,
        devices INTEGER NOT NULL DEFAULT 0,
        bytes INTEGER NOT NULL DEFAULT 0
    ) WITHOUT ROWID;
INSERT INTO "usage" VALUES('*',7,8,8,18170);
INSERT INTO "usage" VALUES('37fcff24bf',1,1,4,1743);
INSERT INTO "usage" VALUES('d861b7e910',4,4,2,11082);
INSERT INTO "usage" VALUES('unknown',2,3,2,5345);
CREATE INDEX owned_tables ON tables (updated) WHERE owned;
CREATE INDEX owned_sheets ON sheets (owned, updated);
CREATE INDEX players_devices ON devices (player);
CREATE INDEX tables_devices ON device_tables (table_id);
CREATE INDEX players_joins ON joins (player);
CREATE INDEX devices_sheets ON sheets (device, updated) WHERE device IS NOT NULL;
CREATE INDEX latest_tables ON device_tables (device, updated);
CREATE TRIGGER table_updated AFTER UPDATE OF updated ON tables BEGIN
        UPDATE device_tables SET updated = new.updated WHERE table_id = new.id;
    END;
CREATE TRIGGER charged AFTER INSERT ON charges BEGIN
        INSERT OR IGNORE INTO usage (client) VALUES (new.client), ('*');
        UPDATE usage SET tables = tables + (new.kind = 'tables'), sheets = sheets + (new.kind = 'sheets'),
            devices = devices + (new.kind = 'devices'), bytes = bytes + new.bytes
            WHERE client IN (new.client, '*');
    END;
CREATE TRIGGER charged_more AFTER UPDATE ON charges BEGIN
        UPDATE usage SET bytes = bytes + new.bytes - old.bytes WHERE client IN (new.client, '*');
    END;
CREATE TRIGGER discharged AFTER DELETE ON charges BEGIN
        UPDATE usage SET tables = tables - (old.kind = 'tables'), sheets = sheets - (old.kind = 'sheets'),
            devices = devices - (old.kind = 'devices'), bytes = bytes - old.bytes
            WHERE client IN (old.client, '*');
        DELETE FROM usage WHERE client = old.client AND tables + sheets + devices = 0;
    END;
CREATE TRIGGER tables_deleted AFTER DELETE ON tables BEGIN
        DELETE FROM charges WHERE kind = 'tables' AND id = old.id;
    END;
CREATE TRIGGER sheets_deleted AFTER DELETE ON sheets BEGIN
        DELETE FROM charges WHERE kind = 'sheets' AND id = old.id;
    END;
CREATE TRIGGER devices_deleted AFTER DELETE ON devices BEGIN
        DELETE FROM charges WHERE kind = 'devices' AND id = old.id;
    END;
CREATE INDEX owned_events ON events (owned);
CREATE INDEX devices_events ON events (device, updated);
CREATE INDEX seasons_events ON events (season, made);
CREATE TRIGGER event_sheet_changed AFTER UPDATE OF summary ON sheets
        WHEN new.summary != old.summary OR new.id IN (SELECT sheet_id FROM event_sheets)
            AND (json_array_length(new.body, '$.rounds') = 0) != (json_array_length(old.body, '$.rounds') = 0)
    BEGIN
        UPDATE events SET version = version + 1, updated = max(updated, new.updated)
            WHERE id = (SELECT event_id FROM event_sheets WHERE sheet_id = new.id);
        UPDATE event_sheets SET changed = (SELECT version FROM events WHERE id = event_id)
            WHERE sheet_id = new.id;
    END;
CREATE TRIGGER events_deleted AFTER DELETE ON events BEGIN
        DELETE FROM sheets WHERE id IN (SELECT sheet_id FROM event_sheets WHERE event_id = old.id);
        DELETE FROM charges WHERE kind = 'sheets' AND id = old.id;
    END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',8);
COMMIT;
