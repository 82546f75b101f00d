PRAGMA application_id = 1196245840;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE ballots (
        prompt INTEGER NOT NULL, post INTEGER NOT NULL, poster TEXT, trip TEXT, time TEXT NOT NULL,
        answer TEXT, source INTEGER NOT NULL, text TEXT NOT NULL, PRIMARY KEY (prompt, post));
INSERT INTO "ballots" VALUES(2,4,'p9g9YNNH',NULL,'2027-01-09T21:30:10+09:00','筋・耐・敏',4,'筋耐敏');
CREATE TABLE battles (
        number INTEGER PRIMARY KEY, system TEXT NOT NULL, rules TEXT NOT NULL, setup TEXT NOT NULL,
        seed TEXT NOT NULL, opening TEXT);
INSERT INTO "battles" VALUES(1,'ranked','44d68a9c29593fc2e295248df9fc9a2d0a2c79e691768adafff7dbf80c0e1310','0aa26d261cb9aae68b8b58850c26b6706b3240b895f74e12abac23e713bdcb45','402790275fe6807939a2af5de76ee672','{"rules":{},"setup":{"sides":{"ally":{"main":{"name":"傘張り","abilities":[{"name":"雨読み","effects":[{"when":"round_start","do":"manual","text":"雨が相手を打つ"}]}],"level":200,"stats":{"筋":"C","耐":"C","敏":"C","魔":"C","運":"C"}},"played_by":"thread"},"enemy":{"main":{"name":"槍兵","level":80,"stats":{"筋":"A","耐":"C","敏":"B","魔":"C","運":"C"}},"played_by":"bot"}}},"carried":{"ally":[[null],null],"enemy":[[null],null]}}');
CREATE TABLE commands (id INTEGER PRIMARY KEY, line TEXT NOT NULL, reply TEXT, refused INTEGER);
INSERT INTO "commands" VALUES(1,'letter あか','◆tAo.kQ2STk の鍵：4td8-ppnp-6472-tm72-7d2k-xkfm-kb3s
この鍵と campaign/letter.html を、その人だけに渡してください',0);
INSERT INTO "commands" VALUES(2,'start opening','戦闘を開始しました',0);
INSERT INTO "commands" VALUES(3,'answer wound foe 2 毎回','「wound foe 2」と裁定しました',0);
INSERT INTO "commands" VALUES(4,'thread http://127.0.0.1:39553/test/read.cgi/practice/1799497815/','http://127.0.0.1:39553/test/read.cgi/practice/1799497815/ へ移ります',0);
CREATE TABLE commitments (
        id INTEGER PRIMARY KEY, battle INTEGER NOT NULL, question INTEGER NOT NULL, side TEXT NOT NULL,
        command TEXT NOT NULL, key TEXT NOT NULL, post INTEGER, opened INTEGER NOT NULL DEFAULT 0, source TEXT NOT NULL DEFAULT 'bot');
INSERT INTO "commitments" VALUES(1,1,2,'enemy','{"type":"Hands","fields":{"hands":["筋","敏","筋"],"uses":[],"seal":false,"swap":null}}','KinBinKin.17d42c87313d999d5c6ed27af8ef2536',0,1,'bot');
INSERT INTO "commitments" VALUES(2,1,4,'enemy','{"type":"Hands","fields":{"hands":["魔","耐","敏"],"uses":[],"seal":false,"swap":null}}','MaTaiBin.f3b81c12eb3f570a2ef73c38325ac0d8',2,0,'bot');
CREATE TABLE documents (hash TEXT PRIMARY KEY, body TEXT NOT NULL);
INSERT INTO "documents" VALUES('44d68a9c29593fc2e295248df9fc9a2d0a2c79e691768adafff7dbf80c0e1310','{"ranks":{"E":{"value":5,"points":1},"D":{"value":10,"points":2},"C":{"value":15,"points":3},"B":{"value":20,"points":4},"A":{"value":25,"points":5},"EX":{"value":30,"points":6}},"halves":{"筋":"魔","耐":"敏","敏":"筋","魔":"耐"},"win_effects":{"筋":1,"耐":1,"敏":10,"魔":10},"rate":{"win":10,"draw":5,"set_by_wins":[0,10,15,20],"set_two_draws":10},"damage":{"per_hit":1,"levels_per_point":10,"light_divisor":4,"heavy_divisor":2,"death_margin":5,"stalemate_rounds":3},"retreat":{"base_rate":50,"failure_damage":1},"command_seals":{"rate_bonus":20,"escape_cost":2},"abilities":{"shared_kind":"魔術","noble_kind":"宝具","nobles_per_timing":1},"options":{"enemy_wins_lower_rate":true,"guard_before_halving":true,"pluses":"main","enemy_luck_ceiling":true,"rank_floor":"lowest","double_knockout":"mutual"},"words":{"stats":{"筋":["筋","筋力","力"],"耐":["耐","耐久","耐久力"],"敏":["敏","敏捷","俊","俊敏","速"],"魔":["魔","魔力"]},"retreat":["離脱","撤退","逃走","逃げる","退却"],"swap":["交代","交替","入れ替え","チェンジ"],"seal":["令呪"],"hinder":["妨害","追撃","逃がさない","見逃さない"],"let_go":["見逃す","見逃し","見逃そう","逃がす"]}}');
INSERT INTO "documents" VALUES('0aa26d261cb9aae68b8b58850c26b6706b3240b895f74e12abac23e713bdcb45','{"sides":{"ally":{"name":null,"main":{"name":"傘張り","display_name":null,"persistent":true,"traits":[],"counters":{},"abilities":[{"name":"雨読み","aliases":[],"rank":null,"kind":null,"tags":[],"text":null,"use":"always","limit":{"day":null,"battle":null,"round":null,"choice":null},"own_uses":false,"cost":{},"cooldown":0,"position":["main","sub","other"],"requires":null,"needs":null,"choices":[],"stacks":1,"lasts":null,"secret":false,"unstoppable":false,"effects":[{"when":"round_start","if":null,"target":null,"do":"manual","amount":null,"name":null,"match":null,"text":"雨が相手を打つ","lasts":null,"delay":0,"always":false,"priority":0}]}],"master":false,"level":200,"stats":{"筋":"C","耐":"C","敏":"C","魔":"C","運":"C"},"damage":0,"tactics":null},"sub":null,"others":[],"command_seals":null,"played_by":"thread","detail":null,"choose_lineup":false,"wins_after_rounds":null,"wins_at_damage":null,"hinders":true,"retreats_at":null,"tactics":null},"enemy":{"name":null,"main":{"name":"槍兵","display_name":null,"persistent":true,"traits":[],"counters":{},"abilities":[],"master":false,"level":80,"stats":{"筋":"A","耐":"C","敏":"B","魔":"C","運":"C"},"damage":0,"tactics":null},"sub":null,"others":[],"command_seals":null,"played_by":"bot","detail":null,"choose_lineup":false,"wins_after_rounds":null,"wins_at_damage":null,"hinders":true,"retreats_at":null,"tactics":null}},"field":[]}');
CREATE TABLE gm_log (id INTEGER PRIMARY KEY, line TEXT NOT NULL);
CREATE TABLE inputs (
        id INTEGER PRIMARY KEY, kind TEXT NOT NULL, thread TEXT, post INTEGER, text TEXT NOT NULL,
        state TEXT NOT NULL, node TEXT, mark INTEGER NOT NULL DEFAULT 0);
INSERT INTO "inputs" VALUES(1,'command',NULL,NULL,'letter あか','{"paused":false,"adjourned":false,"stories":{},"stories_asked":0,"rulings":{},"ignored":[],"streak":[null,0],"battle":null,"ledger":{"day":1,"characters":{},"command_seals":{},"masters":{},"proposals":{}}}','{"base":null,"label":"","by_gm":false,"key":null,"post":null,"told":null,"trip":null,"battle":null,"restart":null,"moves":[]}',0);
INSERT INTO "inputs" VALUES(2,'command',NULL,NULL,'start opening','{"paused":false,"adjourned":false,"stories":{},"stories_asked":0,"rulings":{},"ignored":[],"streak":[null,0],"battle":{"number":1,"characters":{"ally":["傘張り"],"enemy":["槍兵"]},"progress":{"state":{"type":"RankedState","fields":{"over":false,"winner":null,"parties":{"ally":{"members":[{"damage":0,"kit":{"spent":{},"counters":{},"known":[],"expanded":{},"ready_in_round":{},"sealed":{},"statuses":{},"declarations":[]},"unmasked":null,"fallen":null,"beyond_help":false,"pending":0,"guard":0}],"main":0,"sub":null,"detail":"full","damage_taken":0,"seal_round":0,"swapped":false,"tried_retreat":false,"played":[],"rate_modifier":0},"enemy":{"members":[{"damage":0,"kit":{"spent":{},"counters":{},"known":[],"expanded":{},"ready_in_round":{},"sealed":{},"statuses":{},"declarations":[]},"unmasked":null,"fallen":null,"beyond_help":false,"pending":0,"guard":0}],"main":0,"sub":null,"detail":"full","damage_taken":0,"seal_round":0,"swapped":false,"tried_retreat":false,"played":[],"rate_modifier":0}},"command_seals":{"ally":0,"enemy":0},"battlefield":{},"begun":true,"now":{"round":0,"set":0,"hand":0},"rounds":[],"quiet_rounds":0,"sets":[]}},"asked":0,"rolls":{},"answers":{},"overrides":[],"told":0,"forced":{}},"silences":0,"players":{},"anka":null,"setup":null,"opens_sheets":false,"superseded":false},"ledger":{"day":1,"characters":{},"command_seals":{},"masters":{},"proposals":{}}}','{"base":1,"label":"GMの開始","by_gm":true,"key":null,"post":null,"told":2,"trip":null,"battle":1,"restart":null,"moves":[]}',4);
INSERT INTO "inputs" VALUES(3,'command',NULL,NULL,'answer wound foe 2 毎回','{"paused":false,"adjourned":false,"stories":{},"stories_asked":0,"rulings":{"傘張りの雨読み\n\n雨が相手を打つ":"wound foe 2"},"ignored":[],"streak":[null,0],"battle":{"number":1,"characters":{"ally":["傘張り"],"enemy":["槍兵"]},"progress":{"state":{"type":"RankedState","fields":{"over":false,"winner":null,"parties":{"ally":{"members":[{"damage":0,"kit":{"spent":{},"counters":{},"known":[],"expanded":{},"ready_in_round":{},"sealed":{},"statuses":{},"declarations":[]},"unmasked":null,"fallen":null,"beyond_help":false,"pending":0,"guard":0}],"main":0,"sub":null,"detail":"full","damage_taken":0,"seal_round":0,"swapped":false,"tried_retreat":false,"played":[],"rate_modifier":0},"enemy":{"members":[{"damage":0,"kit":{"spent":{},"counters":{},"known":[],"expanded":{},"ready_in_round":{},"sealed":{},"statuses":{},"declarations":[]},"unmasked":null,"fallen":null,"beyond_help":false,"pending":0,"guard":0}],"main":0,"sub":null,"detail":"full","damage_taken":0,"seal_round":0,"swapped":false,"tried_retreat":false,"played":[],"rate_modifier":0}},"command_seals":{"ally":0,"enemy":0},"battlefield":{},"begun":true,"now":{"round":0,"set":0,"hand":0},"rounds":[],"quiet_rounds":0,"sets":[]}},"asked":0,"rolls":{},"answers":{"1":{"type":"Ruling","fields":{"operation":"wound","amount":2,"target":"foe","name":null}},"2":{"type":"Hands","fields":{"hands":["筋","敏","筋"],"uses":[],"seal":false,"swap":null}}},"overrides":[],"told":1,"forced":{}},"silences":0,"players":{},"anka":null,"setup":null,"opens_sheets":false,"superseded":false},"ledger":{"day":1,"characters":{},"command_seals":{},"masters":{},"proposals":{}}}','{"base":2,"label":"GMの裁定","by_gm":true,"key":null,"post":null,"told":6,"trip":null,"battle":1,"restart":null,"moves":[{"step":0,"number":1,"side":"gm","kind":"manual","command":{"type":"Ruling","fields":{"operation":"wound","amount":2,"target":"foe","name":null}},"closing":false},{"step":0,"number":2,"side":"enemy","kind":"hands","command":{"type":"Hands","fields":{"hands":["筋","敏","筋"],"uses":[],"seal":false,"swap":null}},"closing":false}]}',8);
INSERT INTO "inputs" VALUES(4,'reply','practice/1798198686',4,'筋耐敏','{"paused":false,"adjourned":false,"stories":{},"stories_asked":0,"rulings":{"傘張りの雨読み\n\n雨が相手を打つ":"wound foe 2"},"ignored":[],"streak":["p9g9YNNH",1],"battle":{"number":1,"characters":{"ally":["傘張り"],"enemy":["槍兵"]},"progress":{"state":{"type":"RankedState","fields":{"over":false,"winner":null,"parties":{"ally":{"members":[{"damage":0,"kit":{"spent":{},"counters":{},"known":[],"expanded":{},"ready_in_round":{},"sealed":{},"statuses":{},"declarations":[]},"unmasked":null,"fallen":null,"beyond_help":false,"pending":0,"guard":0}],"main":0,"sub":null,"detail":"full","damage_taken":0,"seal_round":0,"swapped":false,"tried_retreat":false,"played":[],"rate_modifier":0},"enemy":{"members":[{"damage":0,"kit":{"spent":{},"counters":{},"known":[],"expanded":{},"ready_in_round":{},"sealed":{},"statuses":{},"declarations":[]},"unmasked":null,"fallen":null,"beyond_help":false,"pending":0,"guard":0}],"main":0,"sub":null,"detail":"full","damage_taken":0,"seal_round":0,"swapped":false,"tried_retreat":false,"played":[],"rate_modifier":0}},"command_seals":{"ally":0,"enemy":0},"battlefield":{},"begun":true,"now":{"round":0,"set":0,"hand":0},"rounds":[],"quiet_rounds":0,"sets":[]}},"asked":0,"rolls":{},"answers":{"1":{"type":"Ruling","fields":{"operation":"wound","amount":2,"target":"foe","name":null}},"2":{"type":"Hands","fields":{"hands":["筋","敏","筋"],"uses":[],"seal":false,"swap":null}},"3":{"type":"Hands","fields":{"hands":["筋","耐","敏"],"uses":[],"seal":false,"swap":null}},"4":{"type":"Hands","fields":{"hands":["魔","耐","敏"],"uses":[],"seal":false,"swap":null}}},"overrides":[],"told":4,"forced":{}},"silences":0,"players":{},"anka":null,"setup":null,"opens_sheets":false,"superseded":false},"ledger":{"day":1,"characters":{},"command_seals":{},"masters":{},"proposals":{}}}','{"base":3,"label":">>4 の回答","by_gm":false,"key":"1.3","post":4,"told":9,"trip":null,"battle":1,"restart":null,"moves":[{"step":0,"number":3,"side":"ally","kind":"hands","command":{"type":"Hands","fields":{"hands":["筋","耐","敏"],"uses":[],"seal":false,"swap":null}},"closing":false},{"step":0,"number":4,"side":"enemy","kind":"hands","command":{"type":"Hands","fields":{"hands":["魔","耐","敏"],"uses":[],"seal":false,"swap":null}},"closing":false}]}',13);
INSERT INTO "inputs" VALUES(5,'command',NULL,NULL,'thread http://127.0.0.1:39553/test/read.cgi/practice/1799497815/','{"paused":false,"adjourned":false,"stories":{},"stories_asked":0,"rulings":{"傘張りの雨読み\n\n雨が相手を打つ":"wound foe 2"},"ignored":[],"streak":["p9g9YNNH",1],"battle":{"number":1,"characters":{"ally":["傘張り"],"enemy":["槍兵"]},"progress":{"state":{"type":"RankedState","fields":{"over":false,"winner":null,"parties":{"ally":{"members":[{"damage":0,"kit":{"spent":{},"counters":{},"known":[],"expanded":{},"ready_in_round":{},"sealed":{},"statuses":{},"declarations":[]},"unmasked":null,"fallen":null,"beyond_help":false,"pending":0,"guard":0}],"main":0,"sub":null,"detail":"full","damage_taken":0,"seal_round":0,"swapped":false,"tried_retreat":false,"played":[],"rate_modifier":0},"enemy":{"members":[{"damage":0,"kit":{"spent":{},"counters":{},"known":[],"expanded":{},"ready_in_round":{},"sealed":{},"statuses":{},"declarations":[]},"unmasked":null,"fallen":null,"beyond_help":false,"pending":0,"guard":0}],"main":0,"sub":null,"detail":"full","damage_taken":0,"seal_round":0,"swapped":false,"tried_retreat":false,"played":[],"rate_modifier":0}},"command_seals":{"ally":0,"enemy":0},"battlefield":{},"begun":true,"now":{"round":0,"set":0,"hand":0},"rounds":[],"quiet_rounds":0,"sets":[]}},"asked":0,"rolls":{},"answers":{"1":{"type":"Ruling","fields":{"operation":"wound","amount":2,"target":"foe","name":null}},"2":{"type":"Hands","fields":{"hands":["筋","敏","筋"],"uses":[],"seal":false,"swap":null}},"3":{"type":"Hands","fields":{"hands":["筋","耐","敏"],"uses":[],"seal":false,"swap":null}},"4":{"type":"Hands","fields":{"hands":["魔","耐","敏"],"uses":[],"seal":false,"swap":null}}},"overrides":[],"told":4,"forced":{}},"silences":0,"players":{},"anka":null,"setup":null,"opens_sheets":false,"superseded":false},"ledger":{"day":1,"characters":{},"command_seals":{},"masters":{},"proposals":{}}}','{"base":3,"label":">>4 の回答","by_gm":false,"key":"1.3","post":4,"told":9,"trip":null,"battle":1,"restart":null,"moves":[{"step":0,"number":3,"side":"ally","kind":"hands","command":{"type":"Hands","fields":{"hands":["筋","耐","敏"],"uses":[],"seal":false,"swap":null}},"closing":false},{"step":0,"number":4,"side":"enemy","kind":"hands","command":{"type":"Hands","fields":{"hands":["魔","耐","敏"],"uses":[],"seal":false,"swap":null}},"closing":false}]}',13);
CREATE TABLE letter_keys (trip TEXT PRIMARY KEY, key BLOB NOT NULL);
INSERT INTO "letter_keys" VALUES('tAo.kQ2STk',X'774A4108319B90EBC26597C7BF9A3E45');
CREATE TABLE letters_read (nonce BLOB PRIMARY KEY);
CREATE TABLE notices (id INTEGER PRIMARY KEY, body TEXT NOT NULL, rides_since TEXT, batch INTEGER, channel TEXT NOT NULL DEFAULT '', held INTEGER NOT NULL DEFAULT 0);
INSERT INTO "notices" VALUES(1,'{"type":"Started","fields":{"battle":1,"system":"ranked","seed_digest":"b1167bc93331f8cbaa07be77bd1b1d88ad42c1a84ce7bece5d58b266f0a2790f","marks":["cast=1:a355dbe11f7dd807d4c4f6b8098ee436","gms=/WG5qp963c"]}}',NULL,1,'',0);
INSERT INTO "notices" VALUES(2,'{"type":"Happened","fields":{"battle":1,"event":{"type":"Began","fields":{"titles":["傘張り陣営","槍兵陣営"],"field":[],"goals":[]}}}}',NULL,1,'',0);
INSERT INTO "notices" VALUES(3,'{"type":"Asking","fields":{"prompt":1}}',NULL,1,'',0);
INSERT INTO "notices" VALUES(4,'{"type":"Commanded","fields":{"name":"start","post":null,"lines":[]}}',NULL,1,'',0);
INSERT INTO "notices" VALUES(5,'{"type":"Commanded","fields":{"name":"answer","post":null,"lines":["GMの操作の裁定で続けます"]}}',NULL,2,'',0);
INSERT INTO "notices" VALUES(6,'{"type":"Taken","fields":{"battle":1,"question":1,"source":"terminal","code":"wound_foe_2","echo":null,"who":""}}',NULL,2,'',0);
INSERT INTO "notices" VALUES(7,'{"type":"Happened","fields":{"battle":1,"event":{"type":"Effects","fields":{"notes":[{"side":"ally","ability":"傘張りの雨読み","what":"GM裁定で槍兵に即時ダメージ","figures":"2点"}]}}}}',NULL,2,'',0);
INSERT INTO "notices" VALUES(8,'{"type":"Asking","fields":{"prompt":2}}',NULL,2,'',0);
INSERT INTO "notices" VALUES(9,'{"type":"Taken","fields":{"battle":1,"question":3,"source":4,"code":"KinTaiBin","echo":"筋・耐・敏","who":"傘張り陣営"}}',NULL,3,'',0);
INSERT INTO "notices" VALUES(10,'{"type":"KeyOpened","fields":{"battle":1,"question":2,"key":"KinBinKin.17d42c87313d999d5c6ed27af8ef2536","echo":"筋・敏・筋"}}',NULL,3,'',0);
INSERT INTO "notices" VALUES(11,'{"type":"Happened","fields":{"battle":1,"event":{"type":"SetPlayed","fields":{"round":1,"set":1,"labels":["自陣","敵陣"],"opening":[],"comparisons":[{"stats":["筋","筋"],"values":[15,25],"halved":[false,false],"outcome":-1,"hits":[2,0],"effect":1,"notes":[]},{"stats":["耐","敏"],"values":[15,10],"halved":[false,true],"outcome":1,"hits":[0,1],"effect":1,"notes":[]},{"stats":["敏","筋"],"values":[15,12],"halved":[false,true],"outcome":1,"hits":[0,1],"effect":10,"notes":[]}],"pending":[1,2],"bonus_so_far":43}}}}',NULL,3,'',0);
INSERT INTO "notices" VALUES(12,'{"type":"Audited","fields":{"battle":1,"marks":["res=1.3:set:Kin15-Kin25L,Tai15-Bin10W,Bin15-Kin12W"]}}',NULL,3,'',0);
INSERT INTO "notices" VALUES(13,'{"type":"Asking","fields":{"prompt":3}}',NULL,3,'',0);
INSERT INTO "notices" VALUES(14,'{"type":"Asking","fields":{"prompt":4}}',NULL,4,'',0);
INSERT INTO "notices" VALUES(15,'{"type":"Moved","fields":{"previous":"practice/1798198686","lines":["【スレ移動】前スレから続けます","■現在の状況（1日目）","傘張り陣営　対　槍兵陣営（第1ラウンド）","自陣　傘張り　合計Lv200","筋15・耐15・敏15・魔15・運C　ダメージ 0/26（7で軽傷、13で重傷）","敵陣　槍兵　ダメージ 2"]}}',NULL,4,'',0);
CREATE TABLE posts (
        channel TEXT NOT NULL, tag INTEGER NOT NULL, batch INTEGER NOT NULL, text TEXT NOT NULL,
        trips TEXT NOT NULL, state TEXT NOT NULL DEFAULT 'ready', doubtful INTEGER NOT NULL DEFAULT 0,
        thread TEXT, number INTEGER, PRIMARY KEY (channel, tag));
INSERT INTO "posts" VALUES('',1,1,'【戦闘開始】傘張り陣営　対　槍兵陣営

■GMの裁定待ちです
裁定が出るまでお待ちください
傘張りの雨読み：雨が相手を打つ
〔gm1 1 battle=1:ranked seed=1:b1167bc93331f8cbaa07be77bd1b1d88ad42c1a84ce7bece5d58b266f0a2790f cast=1:a355dbe11f7dd807d4c4f6b8098ee436 gms=/WG5qp963c gm=start:terminal ask=1.1:manual:gm〕','WBRXcNtpf.','seen',0,'practice/1798198686',2);
INSERT INTO "posts" VALUES('',2,2,'GMの操作の裁定で続けます
・傘張りの雨読み：GM裁定で槍兵に即時ダメージ 2点

■第1ラウンド　前半の３手をどうぞ
このレスのあと、最初の有効レスを採用します（締切なし）
書き方：筋・耐・敏・魔から３つ（同じものを重ねてもＯＫ）　例）耐敏敏
自陣　傘張り　合計Lv200
筋15・耐15・敏15・魔15・運C　ダメージ 0/26（7で軽傷、13で重傷）
敵陣　槍兵　ダメージ 2
相性：筋は魔を、耐は敏を、敏は筋を、魔は耐を半減
勝つと：筋＝追加ダメージ／耐＝被ダメージ減／敏・魔＝勝率アップ
相手の手はもう決まっています → ◆Be8ErLiuorre
〔gm1 2 gm=answer:terminal took=1.1:terminal:wound_foe_2 ask=1.3:hands:first seal=1.2:e721d95961ccbfadff21c4777f470ae944b01fafe2f0a6a44115caa8c9b5ec7e〕','WBRXcNtpf.','seen',0,'practice/1798198686',3);
INSERT INTO "posts" VALUES('',3,3,'>>4 を「筋・耐・敏」で採用
■第1ラウンド　前半の結果（自陣 対 敵陣）
1手目 ●劣位　筋15 対 筋25　自陣に2点（筋の効果+1を含む）
2手目 ○優位　耐15 対 敏10(半減)　敵陣に1点、耐の効果で被ダメージ-1
3手目 ○優位　敏15 対 筋12(半減)　敵陣に1点、敏の効果で勝率補正+10
未確定ダメージ：自陣1点・敵陣2点／ここまでの勝率補正 +43

■第1ラウンド　後半の３手をどうぞ
このレスのあと、最初の有効レスを採用します（締切なし）
書き方：筋・耐・敏・魔から３つ（同じものを重ねてもＯＫ）　例）耐敏敏
「離脱」で撤退（妨害されると判定）
自陣　筋15・耐15・敏15・魔15・運C　ダメージ 0/26（7で軽傷、13で重傷）
敵陣　槍兵　ダメージ 2　これまでの手：筋敏筋
相手の手はもう決まっています → ◆qgX2PVIkWdeQ

答え合わせ：筋・敏・筋　#KinBinKin.17d42c87313d999d5c6ed27af8ef2536 → ◆Be8ErLiuorre（>>3）
〔gm1 3 last=4 took=1.3:4:KinTaiBin res=1.3:set:Kin15-Kin25L,Tai15-Bin10W,Bin15-Kin12W ask=1.5:hands:first seal=1.4:efd768d8075cfa9b58a503879f20bbdaf7e47bb0b1d2f630bfa6ab6f43ded80f key=1.2:KinBinKin.17d42c87313d999d5c6ed27af8ef2536〕','WBRXcNtpf.','seen',0,'practice/1798198686',5);
INSERT INTO "posts" VALUES('',4,4,'【スレ移動】前スレから続けます
■現在の状況（1日目）
傘張り陣営　対　槍兵陣営（第1ラウンド）
自陣　傘張り　合計Lv200
筋15・耐15・敏15・魔15・運C　ダメージ 0/26（7で軽傷、13で重傷）
敵陣　槍兵　ダメージ 2

■第1ラウンド　後半の３手をどうぞ
このレスのあと、最初の有効レスを採用します（締切なし）
書き方：筋・耐・敏・魔から３つ（同じものを重ねてもＯＫ）　例）耐敏敏
「離脱」で撤退（妨害されると判定）
自陣　筋15・耐15・敏15・魔15・運C　ダメージ 0/26（7で軽傷、13で重傷）
敵陣　槍兵　ダメージ 2　これまでの手：筋敏筋
相手の手はもう決まっています → ◆qgX2PVIkWdeQ
〔gm1 4 from=practice/1798198686 ask=1.5:hands:first seal=1.4:efd768d8075cfa9b58a503879f20bbdaf7e47bb0b1d2f630bfa6ab6f43ded80f〕','WBRXcNtpf.','seen',0,'practice/1799497815',2);
CREATE TABLE prompts (
        id INTEGER PRIMARY KEY, battle INTEGER NOT NULL, question INTEGER NOT NULL, side TEXT NOT NULL,
        kind TEXT NOT NULL, channel TEXT NOT NULL, rule TEXT, opens_at TEXT, closes_at TEXT,
        vote_seconds INTEGER NOT NULL DEFAULT 0, deadline TEXT, seconds INTEGER NOT NULL DEFAULT 0,
        settles_at TEXT, batch INTEGER, post INTEGER, posted_at TEXT, pending INTEGER,
        reminded INTEGER NOT NULL DEFAULT 0, answered INTEGER NOT NULL DEFAULT 0,
        closed INTEGER NOT NULL DEFAULT 0);
INSERT INTO "prompts" VALUES(1,1,1,'gm','manual','',NULL,NULL,NULL,0,NULL,0,NULL,1,2,'2027-01-09T21:30:00+09:00',NULL,0,1,1);
INSERT INTO "prompts" VALUES(2,1,3,'ally','hands','','first',NULL,NULL,0,NULL,0,NULL,2,3,'2027-01-09T21:30:05+09:00',NULL,0,1,1);
INSERT INTO "prompts" VALUES(3,1,5,'ally','hands','','first',NULL,NULL,0,NULL,0,NULL,3,5,'2027-01-09T21:30:10+09:00',NULL,0,0,1);
INSERT INTO "prompts" VALUES(4,1,5,'ally','hands','','first',NULL,NULL,0,NULL,0,NULL,4,2,'2027-01-09T21:30:15+09:00',NULL,0,0,0);
CREATE TABLE seen (
        id INTEGER PRIMARY KEY, channel TEXT NOT NULL, thread TEXT NOT NULL, number INTEGER NOT NULL,
        name TEXT NOT NULL, trip TEXT, poster TEXT, time TEXT NOT NULL, body TEXT NOT NULL, comma INTEGER,
        mark TEXT NOT NULL, why TEXT NOT NULL, stamp TEXT, UNIQUE (channel, thread, number));
INSERT INTO "seen" VALUES(1,'','practice/1798198686',1,'案内',NULL,'GdjT0cQ4','2027-01-09T21:30:00+09:00','gm-bot の練習用スレッドです。このパソコンの中だけで動いています。
下のフォームから自由に書き込んでください。',NULL,'skipped','ボットが読み始める前のレスです','2027-01-09T21:30:00+09:00');
INSERT INTO "seen" VALUES(2,'','practice/1798198686',2,'進行役','WBRXcNtpf.','HYE7zdwo','2027-01-09T21:30:00+09:00','【戦闘開始】傘張り陣営　対　槍兵陣営

■GMの裁定待ちです
裁定が出るまでお待ちください
傘張りの雨読み：雨が相手を打つ
〔gm1 1 battle=1:ranked seed=1:b1167bc93331f8cbaa07be77bd1b1d88ad42c1a84ce7bece5d58b266f0a2790f cast=1:a355dbe11f7dd807d4c4f6b8098ee436 gms=/WG5qp963c gm=start:terminal ask=1.1:manual:gm〕',NULL,'bot','','2027-01-09T21:30:00+09:00');
INSERT INTO "seen" VALUES(3,'','practice/1798198686',3,'進行役','WBRXcNtpf.','HYE7zdwo','2027-01-09T21:30:05+09:00','GMの操作の裁定で続けます
・傘張りの雨読み：GM裁定で槍兵に即時ダメージ 2点

■第1ラウンド　前半の３手をどうぞ
このレスのあと、最初の有効レスを採用します（締切なし）
書き方：筋・耐・敏・魔から３つ（同じものを重ねてもＯＫ）　例）耐敏敏
自陣　傘張り　合計Lv200
筋15・耐15・敏15・魔15・運C　ダメージ 0/26（7で軽傷、13で重傷）
敵陣　槍兵　ダメージ 2
相性：筋は魔を、耐は敏を、敏は筋を、魔は耐を半減
勝つと：筋＝追加ダメージ／耐＝被ダメージ減／敏・魔＝勝率アップ
相手の手はもう決まっています → ◆Be8ErLiuorre
〔gm1 2 gm=answer:terminal took=1.1:terminal:wound_foe_2 ask=1.3:hands:first seal=1.2:e721d95961ccbfadff21c4777f470ae944b01fafe2f0a6a44115caa8c9b5ec7e〕',NULL,'bot','','2027-01-09T21:30:05+09:00');
INSERT INTO "seen" VALUES(4,'','practice/1798198686',4,'名無しさん＠練習中',NULL,'p9g9YNNH','2027-01-09T21:30:10+09:00','筋耐敏',NULL,'taken','筋・耐・敏','2027-01-09T21:30:10+09:00');
INSERT INTO "seen" VALUES(5,'','practice/1798198686',5,'進行役','WBRXcNtpf.','HYE7zdwo','2027-01-09T21:30:10+09:00','>>4 を「筋・耐・敏」で採用
■第1ラウンド　前半の結果（自陣 対 敵陣）
1手目 ●劣位　筋15 対 筋25　自陣に2点（筋の効果+1を含む）
2手目 ○優位　耐15 対 敏10(半減)　敵陣に1点、耐の効果で被ダメージ-1
3手目 ○優位　敏15 対 筋12(半減)　敵陣に1点、敏の効果で勝率補正+10
未確定ダメージ：自陣1点・敵陣2点／ここまでの勝率補正 +43

■第1ラウンド　後半の３手をどうぞ
このレスのあと、最初の有効レスを採用します（締切なし）
書き方：筋・耐・敏・魔から３つ（同じものを重ねてもＯＫ）　例）耐敏敏
「離脱」で撤退（妨害されると判定）
自陣　筋15・耐15・敏15・魔15・運C　ダメージ 0/26（7で軽傷、13で重傷）
敵陣　槍兵　ダメージ 2　これまでの手：筋敏筋
相手の手はもう決まっています → ◆qgX2PVIkWdeQ

答え合わせ：筋・敏・筋　#KinBinKin.17d42c87313d999d5c6ed27af8ef2536 → ◆Be8ErLiuorre（>>3）
〔gm1 3 last=4 took=1.3:4:KinTaiBin res=1.3:set:Kin15-Kin25L,Tai15-Bin10W,Bin15-Kin12W ask=1.5:hands:first seal=1.4:efd768d8075cfa9b58a503879f20bbdaf7e47bb0b1d2f630bfa6ab6f43ded80f key=1.2:KinBinKin.17d42c87313d999d5c6ed27af8ef2536〕',NULL,'bot','','2027-01-09T21:30:10+09:00');
INSERT INTO "seen" VALUES(6,'','practice/1799497815',1,'GM','/WG5qp963c','F5xa+4ke','2027-01-09T21:30:15+09:00','続きです',NULL,'gm','','2027-01-09T21:30:15+09:00');
INSERT INTO "seen" VALUES(7,'','practice/1799497815',2,'進行役','WBRXcNtpf.','HYE7zdwo','2027-01-09T21:30:15+09:00','【スレ移動】前スレから続けます
■現在の状況（1日目）
傘張り陣営　対　槍兵陣営（第1ラウンド）
自陣　傘張り　合計Lv200
筋15・耐15・敏15・魔15・運C　ダメージ 0/26（7で軽傷、13で重傷）
敵陣　槍兵　ダメージ 2

■第1ラウンド　後半の３手をどうぞ
このレスのあと、最初の有効レスを採用します（締切なし）
書き方：筋・耐・敏・魔から３つ（同じものを重ねてもＯＫ）　例）耐敏敏
「離脱」で撤退（妨害されると判定）
自陣　筋15・耐15・敏15・魔15・運C　ダメージ 0/26（7で軽傷、13で重傷）
敵陣　槍兵　ダメージ 2　これまでの手：筋敏筋
相手の手はもう決まっています → ◆qgX2PVIkWdeQ
〔gm1 4 from=practice/1798198686 ask=1.5:hands:first seal=1.4:efd768d8075cfa9b58a503879f20bbdaf7e47bb0b1d2f630bfa6ab6f43ded80f〕',NULL,'bot','','2027-01-09T21:30:15+09:00');
CREATE TABLE slots (name TEXT PRIMARY KEY, body TEXT NOT NULL);
INSERT INTO "slots" VALUES('place','{"configured":"http://127.0.0.1:39553/test/read.cgi/practice/1798198686/","url":"http://127.0.0.1:39553/test/read.cgi/practice/1799497815/","ordered":null,"next":null,"created":false,"looked_at":null,"candidates":[],"holds":null,"problem":null,"refusal":null}');
INSERT INTO "slots" VALUES('pacing next','{"last_try":null,"hold_seconds":0,"hold_is_shared":false,"learned_interval":0,"failures":0,"refused":false,"padding":0,"waiting_for_others":false,"problem":null,"closed":"","learned_limits":{},"saga":false,"sent_again":0,"config":""}');
INSERT INTO "slots" VALUES('pacing','{"last_try":"2027-01-09T21:30:15+09:00","hold_seconds":0,"hold_is_shared":false,"learned_interval":0,"failures":0,"refused":false,"padding":0,"waiting_for_others":false,"problem":null,"closed":"","learned_limits":{},"saga":false,"sent_again":0,"config":"25a81d29239b645c"}');
INSERT INTO "slots" VALUES('reading','{"thread":"practice/1799497815","cursor":{"number":2,"size":918,"tail":"8c798f9d8141313382c58f648f9d816a203c62723e20934790778140918495ba8140835f8381815b83572032814082b182ea82dc82c582cc8ee881468bd895718bd8203c62723e20918a8ee882cc8ee882cd82e082a48c8882dc82c182c482a282dc82b72081a820819f716758325056496b57646551203c62723e20816b676d3120342066726f6d3d70726163746963652f313739383139383638362061736b3d312e353a68616e64733a6669727374207365616c3d312e343a65666437363864383037356366613962353861353033383739663230626264616637653437626230623164326636333062666136616236663433646564383066816c203c3e0a","closed":"","title":"次スレ"},"latest":"2027-01-09T21:30:15+09:00","problem":null,"outage":null}');
CREATE INDEX waiting_notices ON notices (batch);
CREATE INDEX sealed_commitments ON commitments (battle, opened);
CREATE INDEX posts_by_state ON posts (state);
CREATE INDEX posts_by_batch ON posts (channel, batch);
CREATE INDEX open_prompts ON prompts (closed);
CREATE INDEX prompts_by_batch ON prompts (channel, batch);
CREATE INDEX seen_by_channel ON seen (channel, id);
CREATE INDEX posts_by_number ON posts (channel, thread, number);
CREATE INDEX queued_commands ON commands (id) WHERE reply IS NULL;
COMMIT;
