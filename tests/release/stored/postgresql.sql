

SELECT pg_catalog.set_config('search_path', '', false);

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);

CREATE TABLE public.bookmarks (
    table_code character varying NOT NULL,
    player character varying NOT NULL,
    number integer NOT NULL
);

CREATE TABLE public.events (
    table_code character varying NOT NULL,
    number integer NOT NULL,
    "time" double precision NOT NULL,
    kind character varying NOT NULL,
    version integer NOT NULL,
    data text NOT NULL
);

CREATE TABLE public.findings (
    game character varying NOT NULL,
    seat integer NOT NULL,
    deal integer NOT NULL,
    decisions integer,
    loss double precision NOT NULL,
    mistakes integer NOT NULL,
    review text NOT NULL
);

CREATE TABLE public.games (
    id character varying NOT NULL,
    owner character varying NOT NULL,
    source character varying NOT NULL,
    "time" double precision NOT NULL,
    seat integer NOT NULL,
    deals integer NOT NULL,
    own_hands text NOT NULL,
    tally text,
    transcript text NOT NULL,
    egn text,
    seats_asked integer NOT NULL
);

CREATE TABLE public.players (
    id character varying NOT NULL,
    preferences text NOT NULL
);

CREATE TABLE public.servers (
    id character varying NOT NULL,
    seen double precision NOT NULL
);

CREATE TABLE public.solved (
    player character varying NOT NULL,
    kind character varying NOT NULL,
    key character varying NOT NULL
);

CREATE TABLE public.tables (
    code character varying NOT NULL,
    solo_player character varying,
    created double precision NOT NULL
);

INSERT INTO public.alembic_version VALUES
	('0004');

INSERT INTO public.bookmarks VALUES
	('af3900a4cafaa9f1a8da604d', '6b0c5368abc69673bfb1fa5e25b342ef9b8bb6e8f71c6c18e4472336bae952b1', 29),
	('4727CG', '476bce62790b81cb8494c018050bcba3b0eabd4d3f26b2918d2eb31fbbea53b3', 84);

INSERT INTO public.events VALUES
	('af3900a4cafaa9f1a8da604d', 1, 1798370380.8299828, 'opened', 1, '{"solo":true,"setup":{"rules":{},"level":"steady","partner_level":null,"speed":"normal","hints":false,"undo":false,"turn_seconds":null},"secret":"ee4154c3ba931c6d6c388bca65b76ad7bdd565ff58a63fbd3567827d6c0d7bc1","deals":[],"practice":null,"fixture":null}'),
	('af3900a4cafaa9f1a8da604d', 2, 1798370380.8299828, 'joined', 1, '{"member":0,"player":"6b0c5368abc69673bfb1fa5e25b342ef9b8bb6e8f71c6c18e4472336bae952b1","name":"You","seat":0}'),
	('af3900a4cafaa9f1a8da604d', 3, 1798370380.8804393, 'configured', 1, '{"setup":{"rules":{"target":1,"stick_the_dealer":true},"level":"steady","partner_level":null,"speed":"normal","hints":false,"undo":false,"turn_seconds":null}}'),
	('af3900a4cafaa9f1a8da604d', 4, 1798370380.9062934, 'contributed', 1, '{"player":"6b0c5368abc69673bfb1fa5e25b342ef9b8bb6e8f71c6c18e4472336bae952b1","name":"You","value":"abababababababababababababababababababababababababababababababab"}'),
	('af3900a4cafaa9f1a8da604d', 5, 1798370380.9062934, 'game started', 1, '{"rules":{"target":1,"stick_the_dealer":true},"dealer":3,"next_secret":"4b2cb9014a618df8d50c8ae371c78353ef7e127342f5fd86c8a2ffa65bf7acc5","score":[0,0]}'),
	('af3900a4cafaa9f1a8da604d', 6, 1798370380.9062934, 'dealt', 1, '{"deck":"Ks Jh Kh Qc Th Td Qd Kc 9c Qs Jc Ts Js Kd 9s Ac 9d Ah Tc Jd 9h Qh Ad As","dealer":null}'),
	('af3900a4cafaa9f1a8da604d', 7, 1798370380.9338675, 'acted', 1, '{"seat":0,"action":"order","by_person":true}'),
	('af3900a4cafaa9f1a8da604d', 8, 1798370380.9386327, 'acted', 1, '{"seat":3,"action":"discard Qs","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 9, 1798370380.9528177, 'acted', 1, '{"seat":0,"action":"play Ks","by_person":true}'),
	('af3900a4cafaa9f1a8da604d', 10, 1798370380.9579897, 'acted', 1, '{"seat":1,"action":"play 9s","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 11, 1798370380.9778974, 'acted', 1, '{"seat":2,"action":"play 9d","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 12, 1798370380.9832385, 'acted', 1, '{"seat":3,"action":"play 9h","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 13, 1798370380.992343, 'acted', 1, '{"seat":3,"action":"play 9c","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 14, 1798370381.012384, 'acted', 1, '{"seat":0,"action":"play Jc","by_person":true}'),
	('af3900a4cafaa9f1a8da604d', 15, 1798370381.022885, 'acted', 1, '{"seat":1,"action":"play Qc","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 16, 1798370381.0434053, 'acted', 1, '{"seat":2,"action":"play Kc","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 17, 1798370381.0574756, 'acted', 1, '{"seat":2,"action":"play Ac","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 18, 1798370381.0687742, 'acted', 1, '{"seat":3,"action":"play Tc","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 19, 1798370381.0848875, 'acted', 1, '{"seat":0,"action":"play Jh","by_person":true}'),
	('af3900a4cafaa9f1a8da604d', 20, 1798370381.0973494, 'acted', 1, '{"seat":1,"action":"play Js","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 21, 1798370381.1146452, 'acted', 1, '{"seat":0,"action":"play Kh","by_person":true}'),
	('af3900a4cafaa9f1a8da604d', 22, 1798370381.124981, 'acted', 1, '{"seat":1,"action":"play Th","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 23, 1798370381.1413786, 'acted', 1, '{"seat":2,"action":"play Td","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 24, 1798370381.1588452, 'acted', 1, '{"seat":3,"action":"play Ah","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 25, 1798370381.1655493, 'acted', 1, '{"seat":3,"action":"play Jd","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 26, 1798370381.1863225, 'acted', 1, '{"seat":0,"action":"play Ts","by_person":true}'),
	('af3900a4cafaa9f1a8da604d', 27, 1798370381.1996405, 'acted', 1, '{"seat":1,"action":"play Kd","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 28, 1798370381.2143528, 'acted', 1, '{"seat":2,"action":"play Qd","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 29, 1798370381.2143528, 'game ended', 1, '{"winner":1,"tied":false}'),
	('af3900a4cafaa9f1a8da604d', 30, 1798370388.1760235, 'configured', 1, '{"setup":{"rules":{"target":15,"stick_the_dealer":true,"partners_best":true,"benny":true},"level":"sharp","partner_level":null,"speed":"normal","hints":false,"undo":false,"turn_seconds":null}}'),
	('af3900a4cafaa9f1a8da604d', 31, 1798370388.191802, 'game started', 1, '{"rules":{"target":15,"stick_the_dealer":true,"partners_best":true,"benny":true},"dealer":3,"next_secret":"4ef4977bad0fb5e2d6b67bff7c34c1cf864e356376e79404555915f7cb8c8437","score":[0,0]}'),
	('af3900a4cafaa9f1a8da604d', 32, 1798370388.191802, 'dealt', 1, '{"deck":"Js Qc Qd 9d Tc 9s Ac B 9c Jd Jc Ad As Kc 9h Ts Td Kh Jh Kd Ah Qs Ks Qh Th","dealer":null}'),
	('af3900a4cafaa9f1a8da604d', 33, 1798370388.212863, 'acted', 1, '{"seat":0,"action":"order","by_person":true}'),
	('af3900a4cafaa9f1a8da604d', 34, 1798370388.2222002, 'acted', 1, '{"seat":3,"action":"discard 9c","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 35, 1798370388.2369506, 'acted', 1, '{"seat":0,"action":"play Js","by_person":true}'),
	('af3900a4cafaa9f1a8da604d', 36, 1798370388.2543561, 'acted', 1, '{"seat":1,"action":"play As","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 37, 1798370388.2737908, 'acted', 1, '{"seat":2,"action":"play 9s","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 38, 1798370388.2888184, 'acted', 1, '{"seat":3,"action":"play Kd","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 39, 1798370388.3026977, 'acted', 1, '{"seat":1,"action":"play 9d","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 40, 1798370388.3215299, 'acted', 1, '{"seat":2,"action":"play Td","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 41, 1798370388.3338442, 'acted', 1, '{"seat":3,"action":"play Kh","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 42, 1798370388.3561804, 'acted', 1, '{"seat":0,"action":"play Qd","by_person":true}'),
	('af3900a4cafaa9f1a8da604d', 43, 1798370388.37271, 'acted', 1, '{"seat":3,"action":"play Jh","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 44, 1798370388.393934, 'acted', 1, '{"seat":0,"action":"play Qc","by_person":true}'),
	('af3900a4cafaa9f1a8da604d', 45, 1798370388.4024549, 'acted', 1, '{"seat":1,"action":"play 9h","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 46, 1798370388.409672, 'acted', 1, '{"seat":2,"action":"play B","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 47, 1798370388.4207878, 'acted', 1, '{"seat":2,"action":"play Ac","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 48, 1798370388.4331267, 'acted', 1, '{"seat":3,"action":"play Ah","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 49, 1798370388.457834, 'acted', 1, '{"seat":0,"action":"play Jc","by_person":true}'),
	('af3900a4cafaa9f1a8da604d', 50, 1798370388.4657376, 'acted', 1, '{"seat":1,"action":"play Tc","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 51, 1798370388.4802709, 'acted', 1, '{"seat":3,"action":"play Jd","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 52, 1798370388.5001855, 'acted', 1, '{"seat":0,"action":"play Ad","by_person":true}'),
	('af3900a4cafaa9f1a8da604d', 53, 1798370388.513115, 'acted', 1, '{"seat":1,"action":"play Kc","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 54, 1798370388.5259845, 'acted', 1, '{"seat":2,"action":"play Ts","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 55, 1798370388.5456553, 'ready', 1, '{"member":0}'),
	('af3900a4cafaa9f1a8da604d', 56, 1798370388.5456553, 'dealt', 1, '{"deck":"Qd Qh Kc Ac Kd 9d B Th Td Ks Jd Jc Ad As Kh Qc Js 9h Ts 9c Jh 9s Ah Qs Tc","dealer":null}'),
	('af3900a4cafaa9f1a8da604d', 58, 1798370388.5644293, 'acted', 1, '{"seat":2,"action":"pass","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 60, 1798370388.5947504, 'acted', 1, '{"seat":0,"action":"order","by_person":true}'),
	('af3900a4cafaa9f1a8da604d', 62, 1798370388.6229835, 'acted', 1, '{"seat":1,"action":"play Qd","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 64, 1798370388.6619213, 'acted', 1, '{"seat":3,"action":"play 9d","by_person":false}'),
	('1b1ace32a82fd414664f3f85', 1, 1798370388.7955487, 'opened', 1, '{"solo":true,"setup":{"rules":{},"level":"sharp","partner_level":null,"speed":"relaxed","hints":false,"undo":false,"turn_seconds":null},"secret":"","deals":[{"deck":"Jh Jd Qh Th Ac Kh Tc 9s Ah Qc 9c Ts As Kd Qd 9d Td Ks Js Ad 9h Kc Jc Qs","dealer":3}],"practice":{"kind":"guided","compared_with":[],"day":null,"review":null,"deal":0,"action":0,"made_up":false},"fixture":null}'),
	('1b1ace32a82fd414664f3f85', 2, 1798370388.7955487, 'joined', 1, '{"member":0,"player":"6b0c5368abc69673bfb1fa5e25b342ef9b8bb6e8f71c6c18e4472336bae952b1","name":"You","seat":0}'),
	('1b1ace32a82fd414664f3f85', 3, 1798370388.7955487, 'game started', 1, '{"rules":{},"dealer":3,"next_secret":"","score":[0,0]}'),
	('1b1ace32a82fd414664f3f85', 4, 1798370388.7955487, 'dealt', 1, '{"deck":"Jh Jd Qh Th Ac Kh Tc 9s Ah Qc 9c Ts As Kd Qd 9d Td Ks Js Ad 9h Kc Jc Qs","dealer":3}'),
	('1b1ace32a82fd414664f3f85', 5, 1798370388.8522696, 'acted', 1, '{"seat":0,"action":"order","by_person":true}'),
	('1b1ace32a82fd414664f3f85', 7, 1798370388.886543, 'acted', 1, '{"seat":0,"action":"play Jh","by_person":true}'),
	('1b1ace32a82fd414664f3f85', 9, 1798370388.9205134, 'acted', 1, '{"seat":2,"action":"play Kh","by_person":false}'),
	('1b1ace32a82fd414664f3f85', 11, 1798370388.9550133, 'acted', 1, '{"seat":0,"action":"play Jd","by_person":true}'),
	('1b1ace32a82fd414664f3f85', 13, 1798370388.9721532, 'acted', 1, '{"seat":2,"action":"play 9s","by_person":false}'),
	('1b1ace32a82fd414664f3f85', 15, 1798370389.0034857, 'acted', 1, '{"seat":0,"action":"play Qh","by_person":true}'),
	('1b1ace32a82fd414664f3f85', 17, 1798370389.018396, 'acted', 1, '{"seat":2,"action":"play 9d","by_person":false}'),
	('1b1ace32a82fd414664f3f85', 19, 1798370389.0484478, 'acted', 1, '{"seat":0,"action":"play 9c","by_person":true}'),
	('1b1ace32a82fd414664f3f85', 21, 1798370389.0663216, 'acted', 1, '{"seat":2,"action":"play Tc","by_person":false}'),
	('1b1ace32a82fd414664f3f85', 23, 1798370389.093643, 'acted', 1, '{"seat":1,"action":"play As","by_person":false}'),
	('1b1ace32a82fd414664f3f85', 25, 1798370389.1277258, 'acted', 1, '{"seat":3,"action":"play Ad","by_person":false}'),
	('aec3f1161eb5d4acd083fdac', 1, 1798370389.1885743, 'opened', 1, '{"solo":true,"setup":{"rules":{"target":1,"stick_the_dealer":true},"level":"master","partner_level":null,"speed":"normal","hints":false,"undo":false,"turn_seconds":null},"secret":"","deals":[{"deck":"Ks Jh Kh Qc Th Td Qd Kc 9c Qs Jc Ts Js Kd 9s Ac 9d Ah Tc Jd 9h Qh Ad As","dealer":3}],"practice":{"kind":"retry","compared_with":["order","discard Qs","play Ks","play 9s","play 9d","play 9h","play 9c","play Jc","play Qc","play Kc","play Ac","play Tc","play Jh","play Js","play Kh","play Th","play Td","play Ah","play Jd","play Ts","play Kd","play Qd"],"day":null,"review":"wHK27SCFuv82Ky1Ro8aWiQ","deal":0,"action":0,"made_up":false},"fixture":null}'),
	('aec3f1161eb5d4acd083fdac', 2, 1798370389.1885743, 'joined', 1, '{"member":0,"player":"6b0c5368abc69673bfb1fa5e25b342ef9b8bb6e8f71c6c18e4472336bae952b1","name":"You","seat":2}'),
	('aec3f1161eb5d4acd083fdac', 3, 1798370389.1885743, 'game started', 1, '{"rules":{"target":1,"stick_the_dealer":true},"dealer":3,"next_secret":"","score":[0,0]}'),
	('aec3f1161eb5d4acd083fdac', 4, 1798370389.1885743, 'dealt', 1, '{"deck":"Ks Jh Kh Qc Th Td Qd Kc 9c Qs Jc Ts Js Kd 9s Ac 9d Ah Tc Jd 9h Qh Ad As","dealer":3}'),
	('aec3f1161eb5d4acd083fdac', 6, 1798370389.5971985, 'acted', 1, '{"seat":1,"action":"pass","by_person":false}'),
	('aec3f1161eb5d4acd083fdac', 8, 1798370389.6194348, 'acted', 1, '{"seat":3,"action":"discard Qs","by_person":false}'),
	('aec3f1161eb5d4acd083fdac', 10, 1798370389.6471465, 'acted', 1, '{"seat":1,"action":"play Js","by_person":false}'),
	('0002d71ab690fbf17badc577', 1, 1798370389.668113, 'opened', 1, '{"solo":true,"setup":{"rules":{},"level":"steady","partner_level":null,"speed":"normal","hints":false,"undo":false,"turn_seconds":null},"secret":"cdc12a269c4d3b8171e50477d3377d666a0a91eca0929317645630d4bef17cee","deals":[],"practice":null,"fixture":null}'),
	('0002d71ab690fbf17badc577', 2, 1798370389.668113, 'joined', 1, '{"member":0,"player":"00a12026fe380d145c8891cf3ef64dba4d662b0f69fb2153e2ed303bbe9ced49","name":"You","seat":0}'),
	('0002d71ab690fbf17badc577', 3, 1798370389.713476, 'configured', 1, '{"setup":{"rules":{"going_under":true,"lowest_rank":7},"level":"steady","partner_level":null,"speed":"normal","hints":false,"undo":false,"turn_seconds":null}}'),
	('0002d71ab690fbf17badc577', 7, 1798370389.7436635, 'asked', 1, '{}'),
	('4727CG', 3, 1798370390.018768, 'arrived', 1, '{"member":0,"server":"f67f61346b53d44c","was_missing":false}'),
	('4727CG', 4, 1798370390.0608258, 'joined', 1, '{"member":1,"player":"476bce62790b81cb8494c018050bcba3b0eabd4d3f26b2918d2eb31fbbea53b3","name":"Zoë","seat":1}'),
	('4727CG', 5, 1798370390.0608258, 'arrived', 1, '{"member":1,"server":"f67f61346b53d44c","was_missing":false}'),
	('4727CG', 7, 1798370390.1125627, 'contributed', 1, '{"player":"476bce62790b81cb8494c018050bcba3b0eabd4d3f26b2918d2eb31fbbea53b3","name":"Zoë","value":"abababababababababababababababababababababababababababababababab"}'),
	('4727CG', 9, 1798370390.1329272, 'game started', 1, '{"rules":{"target":3,"stick_the_dealer":true},"dealer":2,"next_secret":"92971b94d256cc97c5570dad97b81cb51194ef07db33ce42fe29490b2129d1a8","score":[0,0]}'),
	('4727CG', 10, 1798370390.1329272, 'dealt', 1, '{"deck":"As Ts Jc Ac Tc Kh Js Td Th Qh Ks 9c Jd Kc 9s 9h Ad Qc Kd Qd Jh Ah 9d Qs","dealer":null}'),
	('4727CG', 12, 1798370390.175908, 'acted', 1, '{"seat":0,"action":"order","by_person":true}'),
	('4727CG', 14, 1798370390.2044353, 'acted', 1, '{"seat":3,"action":"play As","by_person":false}'),
	('4727CG', 16, 1798370390.2482655, 'acted', 1, '{"seat":1,"action":"play Js","by_person":true}'),
	('4727CG', 18, 1798370390.2666001, 'acted', 1, '{"seat":2,"action":"play Jh","by_person":false}'),
	('4727CG', 20, 1798370390.352084, 'acted', 1, '{"seat":0,"action":"play Jd","by_person":true}'),
	('4727CG', 22, 1798370390.3816864, 'acted', 1, '{"seat":2,"action":"play Qh","by_person":false}'),
	('4727CG', 24, 1798370390.4446964, 'acted', 1, '{"seat":0,"action":"play Ac","by_person":true}'),
	('4727CG', 26, 1798370390.484129, 'acted', 1, '{"seat":2,"action":"play Kd","by_person":false}'),
	('4727CG', 28, 1798370390.5146751, 'acted', 1, '{"seat":0,"action":"play Tc","by_person":true}'),
	('4727CG', 30, 1798370390.5628686, 'acted', 1, '{"seat":2,"action":"play Qd","by_person":false}'),
	('4727CG', 32, 1798370390.6258776, 'acted', 1, '{"seat":0,"action":"play Kc","by_person":true}'),
	('af3900a4cafaa9f1a8da604d', 57, 1798370388.5566826, 'acted', 1, '{"seat":1,"action":"pass","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 59, 1798370388.583588, 'acted', 1, '{"seat":3,"action":"pass","by_person":false}'),
	('af3900a4cafaa9f1a8da604d', 61, 1798370388.6071775, 'acted', 1, '{"seat":0,"action":"discard Td","by_person":true}'),
	('af3900a4cafaa9f1a8da604d', 63, 1798370388.6443589, 'acted', 1, '{"seat":2,"action":"play Kd","by_person":false}'),
	('1b1ace32a82fd414664f3f85', 6, 1798370388.858442, 'acted', 1, '{"seat":3,"action":"discard Qc","by_person":false}'),
	('1b1ace32a82fd414664f3f85', 8, 1798370388.9054165, 'acted', 1, '{"seat":1,"action":"play Th","by_person":false}'),
	('1b1ace32a82fd414664f3f85', 10, 1798370388.9427474, 'acted', 1, '{"seat":3,"action":"play 9h","by_person":false}'),
	('1b1ace32a82fd414664f3f85', 12, 1798370388.9650552, 'acted', 1, '{"seat":1,"action":"play Qd","by_person":false}'),
	('1b1ace32a82fd414664f3f85', 14, 1798370388.983494, 'acted', 1, '{"seat":3,"action":"play Ah","by_person":false}'),
	('1b1ace32a82fd414664f3f85', 16, 1798370389.0119128, 'acted', 1, '{"seat":1,"action":"play Kd","by_person":false}'),
	('1b1ace32a82fd414664f3f85', 18, 1798370389.0297024, 'acted', 1, '{"seat":3,"action":"play Js","by_person":false}'),
	('1b1ace32a82fd414664f3f85', 20, 1798370389.0563483, 'acted', 1, '{"seat":1,"action":"play Ac","by_person":false}'),
	('1b1ace32a82fd414664f3f85', 22, 1798370389.0856583, 'acted', 1, '{"seat":3,"action":"play Ks","by_person":false}'),
	('1b1ace32a82fd414664f3f85', 24, 1798370389.1195247, 'acted', 1, '{"seat":2,"action":"play Td","by_person":false}'),
	('1b1ace32a82fd414664f3f85', 26, 1798370389.1477287, 'acted', 1, '{"seat":0,"action":"play Ts","by_person":true}'),
	('aec3f1161eb5d4acd083fdac', 5, 1798370389.5727568, 'acted', 1, '{"seat":0,"action":"pass","by_person":false}'),
	('aec3f1161eb5d4acd083fdac', 7, 1798370389.6124027, 'acted', 1, '{"seat":2,"action":"order","by_person":true}'),
	('aec3f1161eb5d4acd083fdac', 9, 1798370389.637554, 'acted', 1, '{"seat":0,"action":"play Ts","by_person":false}'),
	('0002d71ab690fbf17badc577', 4, 1798370389.7265882, 'contributed', 1, '{"player":"00a12026fe380d145c8891cf3ef64dba4d662b0f69fb2153e2ed303bbe9ced49","name":"You","value":"abababababababababababababababababababababababababababababababab"}'),
	('0002d71ab690fbf17badc577', 5, 1798370389.7265882, 'game started', 1, '{"rules":{"going_under":true,"lowest_rank":7},"dealer":3,"next_secret":"3e759442fafd1ba729e520752137d6021c8aa05ed461adc9677eac8edb2a09ea","score":[0,0]}'),
	('0002d71ab690fbf17badc577', 6, 1798370389.7265882, 'dealt', 1, '{"deck":"8h Kc 8c 9s Kh Ad 7c 7s Ts 9c Td 9d 8d Ac Js Qd Kd 8s Jc 7h Ks Jd Qc Ah As Th 9h 7d Tc Qh Jh Qs","dealer":null}'),
	('4727CG', 1, 1798370389.960806, 'opened', 1, '{"solo":false,"setup":{"rules":{},"level":"steady","partner_level":null,"speed":"normal","hints":false,"undo":false,"turn_seconds":null},"secret":"ed1d38f39ed0047b68a8744cb3459cc9f337ca89531ea6b8cbcb9655d82ce2ea","deals":[],"practice":null,"fixture":null}'),
	('4727CG', 2, 1798370389.960806, 'joined', 1, '{"member":0,"player":"8c2f782811103cfe3490e52feedec78baab842583ee3b678a51782a9ebab181c","name":"Nan","seat":0}'),
	('4727CG', 6, 1798370390.0805957, 'configured', 1, '{"setup":{"rules":{"target":3,"stick_the_dealer":true},"level":"steady","partner_level":null,"speed":"normal","hints":true,"undo":false,"turn_seconds":null}}'),
	('4727CG', 8, 1798370390.1201396, 'link made', 1, '{"member":1,"digest":"c6c83381070d980c6178976054bf5d253d1cc106c2f558396782068651997ea3"}'),
	('4727CG', 11, 1798370390.1446533, 'acted', 1, '{"seat":3,"action":"pass","by_person":false}'),
	('4727CG', 13, 1798370390.1881473, 'acted', 1, '{"seat":2,"action":"discard Qc","by_person":false}'),
	('4727CG', 15, 1798370390.230776, 'acted', 1, '{"seat":0,"action":"play 9s","by_person":true}'),
	('4727CG', 17, 1798370390.2564065, 'acted', 1, '{"seat":2,"action":"play Th","by_person":false}'),
	('4727CG', 19, 1798370390.2740812, 'acted', 1, '{"seat":3,"action":"play 9c","by_person":false}'),
	('4727CG', 21, 1798370390.371765, 'acted', 1, '{"seat":1,"action":"play Kh","by_person":true}'),
	('4727CG', 23, 1798370390.3952684, 'acted', 1, '{"seat":3,"action":"play Ts","by_person":false}'),
	('4727CG', 25, 1798370390.4804337, 'acted', 1, '{"seat":1,"action":"play 9h","by_person":true}'),
	('4727CG', 27, 1798370390.4947853, 'acted', 1, '{"seat":3,"action":"play Jc","by_person":false}'),
	('4727CG', 29, 1798370390.5402982, 'acted', 1, '{"seat":1,"action":"play Td","by_person":true}'),
	('4727CG', 31, 1798370390.5882773, 'acted', 1, '{"seat":3,"action":"play Ks","by_person":false}'),
	('4727CG', 33, 1798370390.6566126, 'acted', 1, '{"seat":1,"action":"play Ad","by_person":true}'),
	('4727CG', 35, 1798370390.7126477, 'ready', 1, '{"member":1}'),
	('4727CG', 36, 1798370390.7126477, 'dealt', 1, '{"deck":"9d Kc Js Qc Qs Ts Tc Qd As Ac Qh Kd 9c Jh Ks Td Ah Ad Kh 9s Jd 9h Th Jc","dealer":null}'),
	('4727CG', 38, 1798370390.7666547, 'acted', 1, '{"seat":3,"action":"discard Kh","by_person":false}'),
	('4727CG', 40, 1798370390.8411179, 'acted', 1, '{"seat":1,"action":"play Jh","by_person":true}'),
	('4727CG', 41, 1798370390.873663, 'acted', 1, '{"seat":2,"action":"play Td","by_person":false}'),
	('4727CG', 43, 1798370390.9354467, 'acted', 1, '{"seat":1,"action":"play Qc","by_person":true}'),
	('4727CG', 45, 1798370390.9609344, 'acted', 1, '{"seat":3,"action":"play Ac","by_person":false}'),
	('4727CG', 47, 1798370391.0166426, 'acted', 1, '{"seat":3,"action":"play As","by_person":false}'),
	('4727CG', 49, 1798370391.0601664, 'acted', 1, '{"seat":1,"action":"play Qs","by_person":true}'),
	('4727CG', 51, 1798370391.0967042, 'acted', 1, '{"seat":3,"action":"play 9s","by_person":false}'),
	('4727CG', 53, 1798370391.1442914, 'acted', 1, '{"seat":1,"action":"play Ks","by_person":true}'),
	('4727CG', 55, 1798370391.1761317, 'acted', 1, '{"seat":2,"action":"play Ah","by_person":false}'),
	('4727CG', 57, 1798370391.2224169, 'acted', 1, '{"seat":0,"action":"play Kd","by_person":true}'),
	('4727CG', 59, 1798370391.267647, 'ready', 1, '{"member":0}'),
	('4727CG', 62, 1798370391.3136485, 'acted', 1, '{"seat":1,"action":"order","by_person":true}'),
	('4727CG', 64, 1798370391.3504686, 'acted', 1, '{"seat":1,"action":"play Ah","by_person":true}'),
	('4727CG', 66, 1798370391.374427, 'acted', 1, '{"seat":3,"action":"play Jc","by_person":false}'),
	('4727CG', 68, 1798370391.4165125, 'acted', 1, '{"seat":3,"action":"play As","by_person":false}'),
	('4727CG', 70, 1798370391.4477706, 'acted', 1, '{"seat":1,"action":"play Ks","by_person":true}'),
	('4727CG', 72, 1798370391.4748557, 'acted', 1, '{"seat":3,"action":"play Ad","by_person":false}'),
	('4727CG', 74, 1798370391.541851, 'acted', 1, '{"seat":1,"action":"play Td","by_person":true}'),
	('4727CG', 76, 1798370391.56661, 'acted', 1, '{"seat":2,"action":"play Js","by_person":false}'),
	('4727CG', 78, 1798370391.594913, 'acted', 1, '{"seat":0,"action":"play Tc","by_person":true}'),
	('4727CG', 80, 1798370391.6124952, 'acted', 1, '{"seat":2,"action":"play Ac","by_person":false}'),
	('4727CG', 34, 1798370390.6833427, 'ready', 1, '{"member":0}'),
	('4727CG', 37, 1798370390.7547429, 'acted', 1, '{"seat":0,"action":"order","by_person":true}'),
	('4727CG', 39, 1798370390.8167486, 'acted', 1, '{"seat":0,"action":"play 9d","by_person":true}'),
	('4727CG', 42, 1798370390.8885846, 'acted', 1, '{"seat":3,"action":"play Ad","by_person":false}'),
	('4727CG', 44, 1798370390.9457574, 'acted', 1, '{"seat":2,"action":"play Tc","by_person":false}'),
	('4727CG', 46, 1798370391.008594, 'acted', 1, '{"seat":0,"action":"play Kc","by_person":true}'),
	('4727CG', 48, 1798370391.0431619, 'acted', 1, '{"seat":0,"action":"play Js","by_person":true}'),
	('4727CG', 50, 1798370391.0777612, 'acted', 1, '{"seat":2,"action":"play Ts","by_person":false}'),
	('4727CG', 52, 1798370391.1250863, 'acted', 1, '{"seat":0,"action":"play Qh","by_person":true}'),
	('4727CG', 54, 1798370391.1590784, 'acted', 1, '{"seat":2,"action":"play Qd","by_person":false}'),
	('4727CG', 56, 1798370391.1967335, 'acted', 1, '{"seat":3,"action":"play Jd","by_person":false}'),
	('4727CG', 58, 1798370391.24543, 'acted', 1, '{"seat":1,"action":"play 9c","by_person":true}'),
	('4727CG', 60, 1798370391.285081, 'ready', 1, '{"member":1}'),
	('4727CG', 61, 1798370391.285081, 'dealt', 1, '{"deck":"Ah Td 9h Ac Kc Jc Kd Ad Qd Kh Ks Th Qs Qc Js 9d As 9s Qh Ts Tc Jd 9c Jh","dealer":null}'),
	('4727CG', 63, 1798370391.3364568, 'acted', 1, '{"seat":0,"action":"discard Qd","by_person":true}'),
	('4727CG', 65, 1798370391.3605406, 'acted', 1, '{"seat":2,"action":"play Qc","by_person":false}'),
	('4727CG', 67, 1798370391.3999062, 'acted', 1, '{"seat":0,"action":"play Kh","by_person":true}'),
	('4727CG', 69, 1798370391.4305792, 'acted', 1, '{"seat":0,"action":"play 9s","by_person":true}'),
	('4727CG', 71, 1798370391.4618003, 'acted', 1, '{"seat":2,"action":"play Qs","by_person":false}'),
	('4727CG', 73, 1798370391.5164034, 'acted', 1, '{"seat":0,"action":"play Qh","by_person":true}'),
	('4727CG', 75, 1798370391.5588539, 'acted', 1, '{"seat":2,"action":"play Kc","by_person":false}'),
	('4727CG', 77, 1798370391.582908, 'acted', 1, '{"seat":3,"action":"play 9d","by_person":false}'),
	('4727CG', 79, 1798370391.6047428, 'acted', 1, '{"seat":1,"action":"play 9h","by_person":true}'),
	('4727CG', 81, 1798370391.620358, 'acted', 1, '{"seat":3,"action":"play Kd","by_person":false}'),
	('4727CG', 83, 1798370391.6443214, 'acted', 1, '{"seat":1,"action":"play Th","by_person":true}'),
	('4727CG', 84, 1798370391.6443214, 'game ended', 1, '{"winner":0,"tied":false}'),
	('4727CG', 88, 1798370396.3123164, 'acted', 1, '{"seat":2,"action":"order","by_person":true}'),
	('4727CG', 90, 1798370396.3502119, 'acted', 1, '{"seat":2,"action":"play Ac","by_person":true}'),
	('night:JFGL47', 3, 1798370399.3402128, 'players added', 1, '{"names":["Player 1","Player 2","Player 3","Player 4","Player 5","Player 6","Player 7","Player 8","Player 9"]}'),
	('night:9RDQJL', 1, 1798370399.7606943, 'night opened', 1, '{"options":{"title":"Euchre night","play":"duplicate","partners":"changing","rounds":1,"length":{"unit":"hands","count":2},"rules":{},"bye":"average","tie_breaks":["wins","loners"],"open":true},"key_digest":"93819dbc1afca96ae0db025e073df9ac080320aec193be1c6dd36a1ffa1a5a8e","secret":"c887b0e12a58a221291381383a8d204238f143a668feda273e8856b9e968e0e7"}'),
	('night:9RDQJL', 2, 1798370399.7606943, 'recognised', 1, '{"player":"0da44e690d02059dca16ff8a11b89dddda919a935d70c9efbe24a23cdb614fc4","member":null}'),
	('night:9RDQJL', 4, 1798370399.8015862, 'rounds planned', 1, '{"basis":{"present":[0,1,2,3,4],"last_round":1,"keep_table":[],"pairs":null,"fill":true},"rounds":[{"tables":[[1,2,4,3],[0,-1,-1,-1]],"byes":[]}]}'),
	('night:9RDQJL', 5, 1798370399.82268, 'recognised', 1, '{"player":"96a1459f241d8f533303c478aff5939c04128ab6b5d7a8e30b4d410a31020941","member":0}'),
	('night:9RDQJL', 6, 1798370399.8644016, 'recognised', 1, '{"player":"ad185d8b9dd7c35af71f2c947f89e7b6d40842f437288d332ea228d3087738df","member":1}'),
	('night:9RDQJL', 7, 1798370399.8843365, 'recognised', 1, '{"player":"2dcb520ebb514bb642f83707c2251021365b89ce91e88ae011a1d4da8ef6422d","member":2}'),
	('night:9RDQJL', 8, 1798370399.8997889, 'recognised', 1, '{"player":"ecc03736e7a8b1f2c1bd490d2f6641b80327a5feb75608e3a69878f35a1db90d","member":3}'),
	('night:9RDQJL', 9, 1798370399.9166994, 'recognised', 1, '{"player":"1ebd8c34b00060a040ee34ade52660a76c6079c2e9818159c65a1e7f59cf7d1b","member":4}'),
	('night:9RDQJL', 10, 1798370399.9310873, 'round started', 1, '{"seating":{"tables":[[1,2,4,3],[0,-1,-1,-1]],"byes":[]},"codes":["28dced01ceb889134c5ab6c6","f6237455e031b4f5d0bb8992"]}'),
	('f6237455e031b4f5d0bb8992', 1, 1798370399.968957, 'opened', 1, '{"solo":false,"setup":{"rules":{"hands":2},"level":"sharp","partner_level":null,"speed":"normal","hints":false,"undo":false,"turn_seconds":null},"secret":"4aac06d36f657c278bee774cfb6d484019e002b69dbb599b84de6a084bed0994","deals":[{"deck":"Jc Ah Tc Qc 9h Td Qs 9d Ad Qd Ts Jd Kh Th 9s Kc Qh Ac Ks 9c Js As Kd Jh","dealer":0},{"deck":"9h Ah Qh Qc Jd Kd Kc Kh Js Ad 9c 9d As Jh Td Ac Jc 9s Qd Qs Th Ts Tc Ks","dealer":1}],"practice":null,"fixture":{"night":"9RDQJL","title":"Euchre night","round":1,"table":2}}'),
	('f6237455e031b4f5d0bb8992', 2, 1798370399.968957, 'joined', 1, '{"member":0,"player":"96a1459f241d8f533303c478aff5939c04128ab6b5d7a8e30b4d410a31020941","name":"Ann","seat":0}'),
	('f6237455e031b4f5d0bb8992', 3, 1798370399.968957, 'game started', 1, '{"rules":{"hands":2},"dealer":0,"next_secret":"a113cd9a1d740ccb0655bccd5d5db9b23fae79a6133ea5741ee027432e0f7b98","score":[0,0]}'),
	('f6237455e031b4f5d0bb8992', 4, 1798370399.968957, 'dealt', 1, '{"deck":"Jc Ah Tc Qc 9h Td Qs 9d Ad Qd Ts Jd Kh Th 9s Kc Qh Ac Ks 9c Js As Kd Jh","dealer":0}'),
	('night:9RDQJL', 11, 1798370400.000312, 'browsers admitted', 1, '{"browsers":["ad185d8b9dd7c35af71f2c947f89e7b6d40842f437288d332ea228d3087738df","2dcb520ebb514bb642f83707c2251021365b89ce91e88ae011a1d4da8ef6422d","1ebd8c34b00060a040ee34ade52660a76c6079c2e9818159c65a1e7f59cf7d1b","ecc03736e7a8b1f2c1bd490d2f6641b80327a5feb75608e3a69878f35a1db90d"],"round":1,"table":1,"seat":null}'),
	('night:9RDQJL', 12, 1798370400.000312, 'browsers admitted', 1, '{"browsers":["96a1459f241d8f533303c478aff5939c04128ab6b5d7a8e30b4d410a31020941"],"round":1,"table":2,"seat":null}'),
	('28dced01ceb889134c5ab6c6', 8, 1798370400.0418286, 'arrived', 1, '{"member":0,"server":"f67f61346b53d44c","was_missing":false}'),
	('28dced01ceb889134c5ab6c6', 9, 1798370400.0740533, 'arrived', 1, '{"member":1,"server":"f67f61346b53d44c","was_missing":false}'),
	('28dced01ceb889134c5ab6c6', 10, 1798370400.1079392, 'arrived', 1, '{"member":2,"server":"f67f61346b53d44c","was_missing":false}'),
	('28dced01ceb889134c5ab6c6', 11, 1798370400.142602, 'arrived', 1, '{"member":3,"server":"f67f61346b53d44c","was_missing":false}'),
	('28dced01ceb889134c5ab6c6', 13, 1798370400.2364283, 'acted', 1, '{"seat":0,"action":"discard Ad","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 15, 1798370400.2954957, 'acted', 1, '{"seat":2,"action":"play 9s","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 17, 1798370400.356459, 'acted', 1, '{"seat":0,"action":"play Ks","by_person":true}'),
	('4727CG', 82, 1798370391.6321156, 'acted', 1, '{"seat":0,"action":"play Ts","by_person":true}'),
	('4727CG', 85, 1798370396.2775874, 'seated', 1, '{"seats":{"0":0,"1":2}}'),
	('4727CG', 86, 1798370396.2775874, 'game started', 1, '{"rules":{"target":3,"stick_the_dealer":true},"dealer":1,"next_secret":"835ed5ab72cb267f92934b4efd8ae127269491094c96743beebf7b01a145cee5","score":[0,0]}'),
	('4727CG', 87, 1798370396.2775874, 'dealt', 1, '{"deck":"Ac Td Tc 9d Kc 9s Jh Qs Qh Js Qc Jd Ts As 9c Ad Ah Ks 9h Qd Jc Kd Th Kh","dealer":null}'),
	('4727CG', 89, 1798370396.3292208, 'acted', 1, '{"seat":1,"action":"discard Qd","by_person":false}'),
	('4727CG', 91, 1798370396.3590844, 'acted', 1, '{"seat":3,"action":"play 9c","by_person":false}'),
	('night:JFGL47', 1, 1798370399.300462, 'night opened', 1, '{"options":{"title":"Friday","play":"cards","partners":"changing","rounds":2,"length":{"unit":"hands","count":8},"rules":{},"bye":"average","tie_breaks":["wins","loners"],"open":true},"key_digest":"f1c163780261ebfb042dc665e161d4f0e2e4844a17a0883d6b9d3db92347e51e","secret":"3a8486193e0f6301dc5783fedbfd8029e238076b6e28869eb296576d4283568c"}'),
	('night:JFGL47', 2, 1798370399.300462, 'recognised', 1, '{"player":"0da44e690d02059dca16ff8a11b89dddda919a935d70c9efbe24a23cdb614fc4","member":null}'),
	('night:JFGL47', 4, 1798370399.576805, 'rounds planned', 1, '{"basis":{"present":[0,1,2,3,4,5,6,7,8],"last_round":2,"keep_table":[],"pairs":null,"fill":false},"rounds":[{"tables":[[3,7,2,8],[4,5,1,0]],"byes":[6]},{"tables":[[1,4,7,8],[2,0,6,3]],"byes":[5]}]}'),
	('night:JFGL47', 5, 1798370399.612069, 'recognised', 1, '{"player":"96a1459f241d8f533303c478aff5939c04128ab6b5d7a8e30b4d410a31020941","member":0}'),
	('night:JFGL47', 6, 1798370399.6358328, 'round started', 1, '{"seating":{"tables":[[3,7,2,8],[4,5,1,0]],"byes":[6]},"codes":[]}'),
	('night:JFGL47', 7, 1798370399.6730108, 'score entered', 1, '{"score":{"points":[9,4],"loners":[1,0,0,0]},"round":1,"table":1,"seat":null}'),
	('night:JFGL47', 8, 1798370399.68495, 'score entered', 1, '{"score":{"points":[6,7],"loners":[1,0,0,0]},"round":1,"table":2,"seat":null}'),
	('night:JFGL47', 9, 1798370399.708311, 'round started', 1, '{"seating":{"tables":[[1,4,7,8],[2,0,6,3]],"byes":[5]},"codes":[]}'),
	('night:JFGL47', 10, 1798370399.7371464, 'hand marked', 1, '{"mark":{"id":"first","side":0,"points":2,"renege":false,"loner":null},"round":2,"table":1,"seat":null}'),
	('night:9RDQJL', 3, 1798370399.7892978, 'players added', 1, '{"names":["Ann","Bob","Cy","Di","Ed"]}'),
	('28dced01ceb889134c5ab6c6', 1, 1798370399.9426777, 'opened', 1, '{"solo":false,"setup":{"rules":{"hands":2},"level":"sharp","partner_level":null,"speed":"normal","hints":false,"undo":false,"turn_seconds":null},"secret":"5be485be269da64d662781cbfd427231d3bf2cfc331a6f2a3787da1da563eec5","deals":[{"deck":"Jc Ah Tc Qc 9h Td Qs 9d Ad Qd Ts Jd Kh Th 9s Kc Qh Ac Ks 9c Js As Kd Jh","dealer":0},{"deck":"9h Ah Qh Qc Jd Kd Kc Kh Js Ad 9c 9d As Jh Td Ac Jc 9s Qd Qs Th Ts Tc Ks","dealer":1}],"practice":null,"fixture":{"night":"9RDQJL","title":"Euchre night","round":1,"table":1}}'),
	('28dced01ceb889134c5ab6c6', 2, 1798370399.9426777, 'joined', 1, '{"member":0,"player":"ad185d8b9dd7c35af71f2c947f89e7b6d40842f437288d332ea228d3087738df","name":"Bob","seat":0}'),
	('28dced01ceb889134c5ab6c6', 3, 1798370399.9426777, 'joined', 1, '{"member":1,"player":"2dcb520ebb514bb642f83707c2251021365b89ce91e88ae011a1d4da8ef6422d","name":"Cy","seat":1}'),
	('28dced01ceb889134c5ab6c6', 4, 1798370399.9426777, 'joined', 1, '{"member":2,"player":"1ebd8c34b00060a040ee34ade52660a76c6079c2e9818159c65a1e7f59cf7d1b","name":"Ed","seat":2}'),
	('28dced01ceb889134c5ab6c6', 5, 1798370399.9426777, 'joined', 1, '{"member":3,"player":"ecc03736e7a8b1f2c1bd490d2f6641b80327a5feb75608e3a69878f35a1db90d","name":"Di","seat":3}'),
	('28dced01ceb889134c5ab6c6', 6, 1798370399.9426777, 'game started', 1, '{"rules":{"hands":2},"dealer":0,"next_secret":"fe0d56ed2a84845b12c3a2255e8188e324060cc97c08be07d0b88518d2862209","score":[0,0]}'),
	('28dced01ceb889134c5ab6c6', 7, 1798370399.9426777, 'dealt', 1, '{"deck":"Jc Ah Tc Qc 9h Td Qs 9d Ad Qd Ts Jd Kh Th 9s Kc Qh Ac Ks 9c Js As Kd Jh","dealer":0}'),
	('28dced01ceb889134c5ab6c6', 12, 1798370400.1888416, 'acted', 1, '{"seat":1,"action":"order","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 14, 1798370400.2672076, 'acted', 1, '{"seat":1,"action":"play Jc","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 16, 1798370400.3352423, 'acted', 1, '{"seat":3,"action":"play Qs","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 18, 1798370400.3885655, 'acted', 1, '{"seat":1,"action":"play Ah","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 20, 1798370400.4431984, 'acted', 1, '{"seat":3,"action":"play Qh","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 22, 1798370400.5164835, 'acted', 1, '{"seat":1,"action":"play Tc","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 24, 1798370400.5977983, 'acted', 1, '{"seat":3,"action":"play Kc","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 26, 1798370400.676343, 'acted', 1, '{"seat":0,"action":"play 9c","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 28, 1798370400.7432203, 'acted', 1, '{"seat":2,"action":"play Kh","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 30, 1798370400.8144994, 'acted', 1, '{"seat":1,"action":"play Jd","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 32, 1798370400.871667, 'acted', 1, '{"seat":3,"action":"play 9d","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 35, 1798370400.9785078, 'ready', 1, '{"member":1}'),
	('28dced01ceb889134c5ab6c6', 37, 1798370401.038627, 'ready', 1, '{"member":3}'),
	('28dced01ceb889134c5ab6c6', 38, 1798370401.038627, 'dealt', 1, '{"deck":"9h Ah Qh Qc Jd Kd Kc Kh Js Ad 9c 9d As Jh Td Ac Jc 9s Qd Qs Th Ts Tc Ks","dealer":1}'),
	('28dced01ceb889134c5ab6c6', 40, 1798370401.1264417, 'acted', 1, '{"seat":1,"action":"discard Js","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 42, 1798370401.1851425, 'acted', 1, '{"seat":3,"action":"play Jd","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 44, 1798370401.2723405, 'acted', 1, '{"seat":1,"action":"play Th","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 46, 1798370401.324371, 'acted', 1, '{"seat":0,"action":"play Kc","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 48, 1798370401.3689754, 'acted', 1, '{"seat":2,"action":"play 9c","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 50, 1798370401.4203382, 'acted', 1, '{"seat":1,"action":"play Qd","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 52, 1798370401.497685, 'acted', 1, '{"seat":3,"action":"play Td","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 54, 1798370401.5495021, 'acted', 1, '{"seat":1,"action":"play 9s","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 56, 1798370401.6237612, 'acted', 1, '{"seat":3,"action":"play As","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 58, 1798370401.6712596, 'acted', 1, '{"seat":3,"action":"play Jh","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 60, 1798370401.734265, 'acted', 1, '{"seat":1,"action":"play Qs","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 61, 1798370401.734265, 'game ended', 1, '{"winner":null,"tied":true}'),
	('f6237455e031b4f5d0bb8992', 5, 1798370401.8234522, 'arrived', 1, '{"member":0,"server":"f67f61346b53d44c","was_missing":false}'),
	('28dced01ceb889134c5ab6c6', 19, 1798370400.412498, 'acted', 1, '{"seat":2,"action":"play 9h","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 21, 1798370400.476358, 'acted', 1, '{"seat":0,"action":"play Qd","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 23, 1798370400.556802, 'acted', 1, '{"seat":2,"action":"play Qc","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 25, 1798370400.6298912, 'acted', 1, '{"seat":0,"action":"play Ac","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 27, 1798370400.7083983, 'acted', 1, '{"seat":1,"action":"play Ts","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 29, 1798370400.7805805, 'acted', 1, '{"seat":3,"action":"play Td","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 31, 1798370400.8425298, 'acted', 1, '{"seat":2,"action":"play Th","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 33, 1798370400.9013133, 'acted', 1, '{"seat":0,"action":"play Js","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 34, 1798370400.9338078, 'ready', 1, '{"member":0}'),
	('28dced01ceb889134c5ab6c6', 36, 1798370401.0081377, 'ready', 1, '{"member":2}'),
	('28dced01ceb889134c5ab6c6', 39, 1798370401.0915074, 'acted', 1, '{"seat":2,"action":"order","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 41, 1798370401.152308, 'acted', 1, '{"seat":2,"action":"play 9h","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 43, 1798370401.2403443, 'acted', 1, '{"seat":0,"action":"play Kh","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 45, 1798370401.2942996, 'acted', 1, '{"seat":3,"action":"play Qc","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 47, 1798370401.345072, 'acted', 1, '{"seat":1,"action":"play Ad","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 49, 1798370401.396328, 'acted', 1, '{"seat":0,"action":"play Kd","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 51, 1798370401.456434, 'acted', 1, '{"seat":2,"action":"play 9d","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 53, 1798370401.5244105, 'acted', 1, '{"seat":0,"action":"play Ac","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 55, 1798370401.5882883, 'acted', 1, '{"seat":2,"action":"play Ah","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 57, 1798370401.6492367, 'acted', 1, '{"seat":2,"action":"play Qh","by_person":true}'),
	('28dced01ceb889134c5ab6c6', 59, 1798370401.699988, 'acted', 1, '{"seat":0,"action":"play Jc","by_person":true}'),
	('night:9RDQJL', 13, 1798370401.8354573, 'score reported', 1, '{"score":null,"final":true,"outcomes":[],"round":1,"table":1,"seat":null}'),
	('f6237455e031b4f5d0bb8992', 9, 1798370401.8959823, 'acted', 1, '{"seat":0,"action":"order","by_person":true}'),
	('f6237455e031b4f5d0bb8992', 11, 1798370401.92794, 'acted', 1, '{"seat":1,"action":"play Ah","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 13, 1798370401.944802, 'acted', 1, '{"seat":3,"action":"play Qh","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 15, 1798370401.9668758, 'acted', 1, '{"seat":1,"action":"play Tc","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 17, 1798370401.9806604, 'acted', 1, '{"seat":3,"action":"play Kc","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 19, 1798370402.0118318, 'acted', 1, '{"seat":0,"action":"play Ks","by_person":true}'),
	('f6237455e031b4f5d0bb8992', 21, 1798370402.0333397, 'acted', 1, '{"seat":2,"action":"play 9s","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 23, 1798370402.0660841, 'acted', 1, '{"seat":1,"action":"play Jd","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 25, 1798370402.0830665, 'acted', 1, '{"seat":3,"action":"play 9d","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 27, 1798370402.1123228, 'acted', 1, '{"seat":1,"action":"play Ts","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 29, 1798370402.134658, 'acted', 1, '{"seat":3,"action":"play Td","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 31, 1798370402.156136, 'ready', 1, '{"member":0}'),
	('f6237455e031b4f5d0bb8992', 32, 1798370402.156136, 'dealt', 1, '{"deck":"9h Ah Qh Qc Jd Kd Kc Kh Js Ad 9c 9d As Jh Td Ac Jc 9s Qd Qs Th Ts Tc Ks","dealer":1}'),
	('f6237455e031b4f5d0bb8992', 34, 1798370402.1844084, 'acted', 1, '{"seat":3,"action":"order","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 36, 1798370402.2163835, 'acted', 1, '{"seat":2,"action":"play 9d","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 38, 1798370402.2457387, 'acted', 1, '{"seat":0,"action":"play Kd","by_person":true}'),
	('f6237455e031b4f5d0bb8992', 40, 1798370402.2873101, 'acted', 1, '{"seat":1,"action":"play Th","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 42, 1798370402.3059475, 'acted', 1, '{"seat":3,"action":"play Jd","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 44, 1798370402.3415132, 'acted', 1, '{"seat":3,"action":"play As","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 46, 1798370402.3965352, 'acted', 1, '{"seat":1,"action":"play Js","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 48, 1798370402.4405367, 'acted', 1, '{"seat":2,"action":"play 9c","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 50, 1798370402.4683232, 'acted', 1, '{"seat":0,"action":"play Ac","by_person":true}'),
	('f6237455e031b4f5d0bb8992', 52, 1798370402.4961288, 'acted', 1, '{"seat":0,"action":"play Jc","by_person":true}'),
	('f6237455e031b4f5d0bb8992', 54, 1798370402.5123246, 'acted', 1, '{"seat":2,"action":"play Ah","by_person":false}'),
	('28dced01ceb889134c5ab6c6', 62, 1798370402.9523919, 'unsealed', 1, '{}'),
	('night:9RDQJL', 15, 1798370403.0400224, 'score reported', 1, '{"score":{"points":[1,1],"loners":[0,0,0,0]},"final":true,"outcomes":[{"maker":1,"trump":"s","alone":false,"tricks":[2,3],"points":[0,1],"redealt":false},{"maker":2,"trump":"h","alone":false,"tricks":[3,2],"points":[1,0],"redealt":false}],"round":1,"table":1,"seat":null}'),
	('night:9RDQJL', 16, 1798370403.0400224, 'score reported', 1, '{"score":{"points":[0,3],"loners":[0,0,0,0]},"final":true,"outcomes":[{"maker":0,"trump":"s","alone":false,"tricks":[2,3],"points":[0,2],"redealt":false},{"maker":3,"trump":"h","alone":false,"tricks":[2,3],"points":[0,1],"redealt":false}],"round":1,"table":2,"seat":null}'),
	('night:9RDQJL', 17, 1798370403.0400224, 'round settled', 1, '{"round":1}'),
	('night:WFQFQR', 1, 1798370403.1033025, 'night opened', 1, '{"options":{"title":"Euchre night","play":"online","partners":"changing","rounds":1,"length":{"unit":"hands","count":2},"rules":{},"bye":"average","tie_breaks":["wins","loners"],"open":true},"key_digest":"de028ccdb2337506579658ce1801526f4b8ea00634d751a25b24b7c2553ee20f","secret":"ca018f8c85a568f2dbbed535704cb1149d54a22d786f9c96abcc90aa43e97c83"}'),
	('night:WFQFQR', 2, 1798370403.1033025, 'recognised', 1, '{"player":"0da44e690d02059dca16ff8a11b89dddda919a935d70c9efbe24a23cdb614fc4","member":null}'),
	('night:WFQFQR', 4, 1798370403.1563864, 'rounds planned', 1, '{"basis":{"present":[0,1,2,3],"last_round":1,"keep_table":[],"pairs":null,"fill":true},"rounds":[{"tables":[[3,1,0,2]],"byes":[]}]}'),
	('night:WFQFQR', 5, 1798370403.1840284, 'recognised', 1, '{"player":"96a1459f241d8f533303c478aff5939c04128ab6b5d7a8e30b4d410a31020941","member":0}'),
	('night:WFQFQR', 6, 1798370403.2055075, 'recognised', 1, '{"player":"ad185d8b9dd7c35af71f2c947f89e7b6d40842f437288d332ea228d3087738df","member":1}'),
	('f6237455e031b4f5d0bb8992', 6, 1798370401.840299, 'acted', 1, '{"seat":1,"action":"pass","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 7, 1798370401.865203, 'acted', 1, '{"seat":2,"action":"pass","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 8, 1798370401.8854182, 'acted', 1, '{"seat":3,"action":"pass","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 10, 1798370401.9091191, 'acted', 1, '{"seat":0,"action":"discard Ad","by_person":true}'),
	('f6237455e031b4f5d0bb8992', 12, 1798370401.9333506, 'acted', 1, '{"seat":2,"action":"play 9h","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 14, 1798370401.9592752, 'acted', 1, '{"seat":0,"action":"play Qd","by_person":true}'),
	('f6237455e031b4f5d0bb8992', 16, 1798370401.9743454, 'acted', 1, '{"seat":2,"action":"play Qc","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 18, 1798370401.9930882, 'acted', 1, '{"seat":0,"action":"play Ac","by_person":true}'),
	('f6237455e031b4f5d0bb8992', 20, 1798370402.0220475, 'acted', 1, '{"seat":1,"action":"play Jc","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 22, 1798370402.049333, 'acted', 1, '{"seat":3,"action":"play Qs","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 24, 1798370402.0760782, 'acted', 1, '{"seat":2,"action":"play Th","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 26, 1798370402.1002314, 'acted', 1, '{"seat":0,"action":"play 9c","by_person":true}'),
	('f6237455e031b4f5d0bb8992', 28, 1798370402.1224408, 'acted', 1, '{"seat":2,"action":"play Kh","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 30, 1798370402.1441216, 'acted', 1, '{"seat":0,"action":"play Js","by_person":true}'),
	('f6237455e031b4f5d0bb8992', 33, 1798370402.1724985, 'acted', 1, '{"seat":2,"action":"pass","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 35, 1798370402.1933055, 'acted', 1, '{"seat":1,"action":"discard 9s","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 37, 1798370402.2335267, 'acted', 1, '{"seat":3,"action":"play Td","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 39, 1798370402.2606902, 'acted', 1, '{"seat":1,"action":"play Ad","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 41, 1798370402.2985716, 'acted', 1, '{"seat":2,"action":"play Qh","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 43, 1798370402.3283098, 'acted', 1, '{"seat":0,"action":"play Kh","by_person":true}'),
	('f6237455e031b4f5d0bb8992', 45, 1798370402.3599958, 'acted', 1, '{"seat":0,"action":"play Kc","by_person":true}'),
	('f6237455e031b4f5d0bb8992', 47, 1798370402.420631, 'acted', 1, '{"seat":2,"action":"play 9h","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 49, 1798370402.4461877, 'acted', 1, '{"seat":3,"action":"play Qc","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 51, 1798370402.4880617, 'acted', 1, '{"seat":1,"action":"play Qs","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 53, 1798370402.5062594, 'acted', 1, '{"seat":1,"action":"play Qd","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 55, 1798370402.5253181, 'acted', 1, '{"seat":3,"action":"play Jh","by_person":false}'),
	('f6237455e031b4f5d0bb8992', 56, 1798370402.5253181, 'game ended', 1, '{"winner":1,"tied":false}'),
	('night:9RDQJL', 14, 1798370402.9463334, 'score reported', 1, '{"score":null,"final":true,"outcomes":[],"round":1,"table":2,"seat":null}'),
	('f6237455e031b4f5d0bb8992', 57, 1798370402.9922383, 'unsealed', 1, '{}'),
	('night:9RDQJL', 18, 1798370403.0896144, 'night finished', 1, '{}'),
	('night:WFQFQR', 3, 1798370403.1444418, 'players added', 1, '{"names":["Ann","Bob","Cy","Di"]}'),
	('136b57430eb0100eed5f2d78', 1, 1798370403.301883, 'opened', 1, '{"solo":false,"setup":{"rules":{"hands":2},"level":"sharp","partner_level":null,"speed":"normal","hints":false,"undo":false,"turn_seconds":null},"secret":"793d0b8d76ee276d94a3dd837af582fb57fc52a84d0a671b2fb31e2abd28ed93","deals":[],"practice":null,"fixture":{"night":"WFQFQR","title":"Euchre night","round":1,"table":1}}'),
	('136b57430eb0100eed5f2d78', 2, 1798370403.301883, 'joined', 1, '{"member":0,"player":"ecc03736e7a8b1f2c1bd490d2f6641b80327a5feb75608e3a69878f35a1db90d","name":"Di","seat":0}'),
	('136b57430eb0100eed5f2d78', 3, 1798370403.301883, 'joined', 1, '{"member":1,"player":"ad185d8b9dd7c35af71f2c947f89e7b6d40842f437288d332ea228d3087738df","name":"Bob","seat":1}'),
	('136b57430eb0100eed5f2d78', 4, 1798370403.301883, 'joined', 1, '{"member":2,"player":"96a1459f241d8f533303c478aff5939c04128ab6b5d7a8e30b4d410a31020941","name":"Ann","seat":2}'),
	('136b57430eb0100eed5f2d78', 5, 1798370403.301883, 'joined', 1, '{"member":3,"player":"2dcb520ebb514bb642f83707c2251021365b89ce91e88ae011a1d4da8ef6422d","name":"Cy","seat":3}'),
	('136b57430eb0100eed5f2d78', 6, 1798370403.301883, 'game started', 1, '{"rules":{"hands":2},"dealer":3,"next_secret":"6a920e3695ed5d19955cc5ac6d615990bb0c6cc49fd64a9bb354f644b376c8a5","score":[0,0]}'),
	('136b57430eb0100eed5f2d78', 7, 1798370403.301883, 'dealt', 1, '{"deck":"9c Jh Kd Kh Qh Ac Ks Ad Jd As 9d 9h Tc Qc Ts 9s Ah Td Qs Kc Th Qd Jc Js","dealer":null}'),
	('night:WFQFQR', 10, 1798370403.3449225, 'browsers admitted', 1, '{"browsers":["ecc03736e7a8b1f2c1bd490d2f6641b80327a5feb75608e3a69878f35a1db90d","ad185d8b9dd7c35af71f2c947f89e7b6d40842f437288d332ea228d3087738df","96a1459f241d8f533303c478aff5939c04128ab6b5d7a8e30b4d410a31020941","2dcb520ebb514bb642f83707c2251021365b89ce91e88ae011a1d4da8ef6422d"],"round":1,"table":1,"seat":null}'),
	('136b57430eb0100eed5f2d78', 12, 1798370403.5526123, 'acted', 1, '{"seat":0,"action":"order","by_person":true}'),
	('136b57430eb0100eed5f2d78', 14, 1798370403.6426196, 'acted', 1, '{"seat":0,"action":"play 9c","by_person":true}'),
	('night:WFQFQR', 7, 1798370403.2324517, 'recognised', 1, '{"player":"2dcb520ebb514bb642f83707c2251021365b89ce91e88ae011a1d4da8ef6422d","member":2}'),
	('night:WFQFQR', 8, 1798370403.2541258, 'recognised', 1, '{"player":"ecc03736e7a8b1f2c1bd490d2f6641b80327a5feb75608e3a69878f35a1db90d","member":3}'),
	('night:WFQFQR', 9, 1798370403.2773862, 'round started', 1, '{"seating":{"tables":[[3,1,0,2]],"byes":[]},"codes":["136b57430eb0100eed5f2d78"]}'),
	('136b57430eb0100eed5f2d78', 8, 1798370403.424546, 'arrived', 1, '{"member":0,"server":"f67f61346b53d44c","was_missing":false}'),
	('136b57430eb0100eed5f2d78', 9, 1798370403.4559898, 'arrived', 1, '{"member":1,"server":"f67f61346b53d44c","was_missing":false}'),
	('136b57430eb0100eed5f2d78', 10, 1798370403.4807503, 'arrived', 1, '{"member":2,"server":"f67f61346b53d44c","was_missing":false}'),
	('136b57430eb0100eed5f2d78', 11, 1798370403.509443, 'arrived', 1, '{"member":3,"server":"f67f61346b53d44c","was_missing":false}'),
	('136b57430eb0100eed5f2d78', 13, 1798370403.616365, 'acted', 1, '{"seat":3,"action":"discard Jd","by_person":true}');

INSERT INTO public.findings VALUES
	('wHK27SCFuv82Ky1Ro8aWiQ', 0, 0, 4, 1.347, 2, '{"decisions":[{"index":0,"seat":0,"chosen":{"action":"order","points":-0.25,"margin":0.4204,"chance":0.5833,"march":0.0,"euchre":0.4167,"cost":0.0,"cost_margin":0.0,"why":"Order up the nine of hearts: you have two trumps (counting the right bower), so count on your partner for some help."},"best":{"action":"order","points":-0.25,"margin":0.4204,"chance":0.5833,"march":0.0,"euchre":0.4167,"cost":0.0,"cost_margin":0.0,"why":"Order up the nine of hearts: you have two trumps (counting the right bower), so count on your partner for some help."},"grade":"best","hindsight":"With all the cards open, your side''s call of hearts takes three tricks."},{"index":2,"seat":0,"chosen":{"action":"play Ks","points":-0.2432,"margin":0.1915,"chance":0.5706,"march":0.0098,"euchre":0.4648,"cost":0.0537,"cost_margin":0.2005,"why":"Lead the king of spades: it may win, and you keep your trumps to win back the lead."},"best":{"action":"play Ts","points":-0.2383,"margin":0.1892,"chance":0.584,"march":0.0098,"euchre":0.416,"cost":0.0,"cost_margin":0.0,"why":"Lead the ten of spades: let a loser go now, and keep your trumps to win back the lead."},"grade":"fine","hindsight":"With all the cards open, your side takes three tricks after the king of spades, and two tricks after the ten of spades."},{"index":12,"seat":0,"chosen":{"action":"play Jh","points":0.2578,"margin":0.3224,"chance":0.7598,"march":0.0,"euchre":0.2188,"cost":0.6485,"cost_margin":0.361,"why":"Play the jack of hearts, the right bower: an opponent has no clubs, so trump in front of them."},"best":{"action":"play Ts","points":0.7656,"margin":0.2109,"chance":0.9219,"march":0.0,"euchre":0.0781,"cost":0.0,"cost_margin":0.0,"why":"Play the ten of spades: your partner is winning, so throw your last card in spades, and be ready to trump that suit."},"grade":"blunder","hindsight":"With all the cards open, your side takes two tricks after the jack of hearts, and three tricks after the king of hearts."},{"index":14,"seat":0,"chosen":{"action":"play Kh","points":-0.2854,"margin":0.3349,"chance":0.5654,"march":0.0,"euchre":0.4531,"cost":0.6448,"cost_margin":0.3444,"why":"Lead the king of hearts: it may lose, but it draws their trumps."},"best":{"action":"play Ts","points":0.1797,"margin":0.3001,"chance":0.7266,"march":0.0,"euchre":0.2734,"cost":0.0,"cost_margin":0.0,"why":"Lead the ten of spades: your partner has no spades and may trump it."},"grade":"blunder","hindsight":"With all the cards open, your side takes two tricks after the king of hearts, and no other card does better."}],"chance_before":0.32248712950467334,"chance_after":0.0,"from_cards":-0.765625,"from_play":-1.234375}'),
	('9pZrEYJxSzGeCv08Zpwrgg', 0, 0, 3, 0.4107, 1, '{"decisions":[{"index":1,"seat":0,"chosen":{"action":"order","points":0.6618,"margin":0.1137,"chance":0.5596,"march":0.2031,"euchre":0.1816,"cost":0.4107,"cost_margin":0.1188,"why":"Order up the jack of hearts: you have one trump (counting the left bower) and one off-suit ace, and your partner gets the right bower."},"best":{"action":"pass","points":1.1035,"margin":0.1179,"chance":0.6201,"march":0.1914,"euchre":0.1484,"cost":0.0,"cost_margin":0.0,"why":"Pass: in hearts you have one trump (counting the left bower) and one off-suit ace, which is too little to count on three tricks."},"grade":"mistake","hindsight":"With all the cards open, your side''s call of hearts takes four tricks."},{"index":13,"seat":0,"chosen":{"action":"play Ac","points":1.4802,"margin":0.1182,"chance":0.6811,"march":0.4844,"euchre":0.0,"cost":0.0,"cost_margin":0.0406,"why":"Play the ace of clubs: your partner is winning, so let it go, since your king of clubs is just as good for later."},"best":{"action":"play Tc","points":1.4688,"margin":0.1181,"chance":0.6792,"march":0.4688,"euchre":0.0,"cost":0.0,"cost_margin":0.0,"why":"Play the ten of clubs: your partner is winning, so throw a loser, and save your ace of clubs for later."},"grade":"fine","hindsight":"With all the cards open, your side takes four tricks after the ace of clubs, and no other card does better."},{"index":17,"seat":0,"chosen":{"action":"play Tc","points":1.4792,"margin":0.2313,"chance":0.6809,"march":0.4792,"euchre":0.0,"cost":0.0,"cost_margin":0.0,"why":"Play the ten of clubs: your partner is winning, so throw a loser, and save your king of clubs for later."},"best":{"action":"play Tc","points":1.4792,"margin":0.2313,"chance":0.6809,"march":0.4792,"euchre":0.0,"cost":0.0,"cost_margin":0.0,"why":"Play the ten of clubs: your partner is winning, so throw a loser, and save your king of clubs for later."},"grade":"best","hindsight":"With all the cards open, your side takes four tricks after the ten of clubs, and no other card does better."}],"chance_before":0.5355230479650392,"chance_after":0.6059611528139146,"from_cards":1.0,"from_play":0.0}'),
	('9pZrEYJxSzGeCv08Zpwrgg', 0, 1, 2, 0.5232, 1, '{"decisions":[{"index":0,"seat":0,"chosen":{"action":"order","points":-1.6239,"margin":0.0849,"chance":0.4202,"march":0.0,"euchre":0.8789,"cost":0.5232,"cost_margin":0.1278,"why":"Order up the jack of diamonds: you may not stop a loner, so give up two points sooner than four and the game."},"best":{"action":"pass","points":-1.2012,"margin":0.1215,"chance":0.5037,"march":0.002,"euchre":0.125,"cost":0.0,"cost_margin":0.0,"why":"Pass: in diamonds you have two trumps, and their dealer would get the right bower."},"grade":"blunder","hindsight":"With all the cards open, your side''s call of diamonds takes no tricks."},{"index":2,"seat":0,"chosen":{"action":"play 9d","points":-1.4363,"margin":0.2273,"chance":0.4492,"march":0.0,"euchre":0.8125,"cost":0.0,"cost_margin":0.1398,"why":"Lead the nine of diamonds: your lowest trump forces out theirs, and saves your king of diamonds."},"best":{"action":"play Qh","points":-1.5781,"margin":0.2026,"chance":0.4272,"march":0.0,"euchre":0.8594,"cost":0.0,"cost_margin":0.0,"why":"Lead the queen of hearts: that leaves you no hearts, so you can trump them."},"grade":"fine","hindsight":"With all the cards open, your side takes no tricks after the nine of diamonds, and no other card does better."}],"chance_before":0.6059611528139146,"chance_after":0.3618418647940895,"from_cards":-1.0,"from_play":-1.0}'),
	('9pZrEYJxSzGeCv08Zpwrgg', 0, 2, 2, 0.9218, 1, '{"decisions":[{"index":1,"seat":0,"chosen":{"action":"discard Qd","points":-1.0417,"margin":0.4576,"chance":0.0833,"march":0.0,"euchre":0.0833,"cost":0.0,"cost_margin":0.0,"why":"Discard the queen of diamonds: that leaves you no diamonds, so you can trump them."},"best":{"action":"discard Qd","points":-1.0417,"margin":0.4576,"chance":0.0833,"march":0.0,"euchre":0.0833,"cost":0.0,"cost_margin":0.0,"why":"Discard the queen of diamonds: that leaves you no diamonds, so you can trump them."},"grade":"best","hindsight":"With all the cards open, your side takes three tricks after discarding the queen of diamonds, and no other card does better."},{"index":11,"seat":0,"chosen":{"action":"play Qh","points":-0.8612,"margin":0.1349,"chance":0.0899,"march":0.0,"euchre":0.084,"cost":0.9218,"cost_margin":0.244,"why":"Play the queen of hearts: your partner may still win this trick, so throw your last card in hearts, and be ready to trump that suit."},"best":{"action":"play Tc","points":-0.0762,"margin":0.2065,"chance":0.3203,"march":0.0,"euchre":0.3203,"cost":0.0,"cost_margin":0.0,"why":"Play the ten of clubs: you have no diamonds, so use your only trump before it is drawn."},"grade":"blunder","hindsight":"With all the cards open, your side takes three tricks after the queen of hearts, and no other card does better."}],"chance_before":0.3618418647940895,"chance_after":1.0,"from_cards":1.0,"from_play":1.0}'),
	('dkO73XnIK3wf5sUthwpGWw', 1, 0, 2, 0.9420999999999999, 1, '{"decisions":[{"index":10,"seat":1,"chosen":{"action":"play Kh","points":-0.9673,"margin":0.0901,"chance":0.3984,"march":0.0,"euchre":0.0195,"cost":0.0606,"cost_margin":0.083,"why":"Play the king of hearts: that keeps your nine of hearts for later."},"best":{"action":"play 9h","points":-0.9062,"margin":0.1178,"chance":0.4073,"march":0.0,"euchre":0.0391,"cost":0.0,"cost_margin":0.0,"why":"Play the nine of hearts: you cannot win this trick, so spend as little as you can."},"grade":"fine","hindsight":"With all the cards open, your side takes one trick after the king of hearts, and two tricks after the nine of hearts."},{"index":18,"seat":1,"chosen":{"action":"play Td","points":-1.8308,"margin":0.0661,"chance":0.2642,"march":0.0,"euchre":0.0,"cost":0.8815,"cost_margin":0.07,"why":"Play the ten of diamonds: let this trick go, and save your ace of diamonds for later."},"best":{"action":"play Ad","points":-1.0,"margin":0.0149,"chance":0.394,"march":0.0,"euchre":0.0,"cost":0.0,"cost_margin":0.0,"why":"Play the ace of diamonds: they cannot beat it, and this trick stops their march."},"grade":"blunder","hindsight":"With all the cards open, your side takes one trick after the ten of diamonds, and no other card does better."}],"chance_before":0.5355230479650392,"chance_after":0.6059611528139146,"from_cards":1.0,"from_play":0.0}'),
	('dkO73XnIK3wf5sUthwpGWw', 1, 1, 1, 0.0414, 0, '{"decisions":[{"index":6,"seat":1,"chosen":{"action":"play Qc","points":1.5349,"margin":0.133,"chance":0.5662,"march":0.0,"euchre":0.8379,"cost":0.0414,"cost_margin":0.0773,"why":"Lead the queen of clubs: it gives little away, and keeps the guard on your king of spades."},"best":{"action":"play Qs","points":1.5781,"margin":0.1255,"chance":0.5728,"march":0.0,"euchre":0.8594,"cost":0.0,"cost_margin":0.0,"why":"Lead the queen of spades: it may force out the ace of spades, and then your king of spades is high."},"grade":"fine","hindsight":"With all the cards open, your side takes five tricks after the queen of clubs, and no other card does better."}],"chance_before":0.6059611528139146,"chance_after":0.3618418647940895,"from_cards":-1.0,"from_play":-1.0}'),
	('dkO73XnIK3wf5sUthwpGWw', 1, 2, 2, 1.2823, 1, '{"decisions":[{"index":0,"seat":1,"chosen":{"action":"order","points":-1.4435,"margin":0.1003,"chance":0.1836,"march":0.002,"euchre":0.8203,"cost":1.2823,"cost_margin":0.1432,"why":"Order up the ten of clubs: you have no trumps and one off-suit ace."},"best":{"action":"pass","points":-0.9707,"margin":0.1253,"chance":0.5041,"march":0.0059,"euchre":0.1562,"cost":0.0,"cost_margin":0.0,"why":"Pass: in clubs you have no trumps and one off-suit ace, which is too little to count on three tricks."},"grade":"blunder","hindsight":"With all the cards open, your side''s call of clubs takes two tricks."},{"index":2,"seat":1,"chosen":{"action":"play Ah","points":-1.5625,"margin":0.3947,"chance":0.1458,"march":0.0,"euchre":0.8542,"cost":0.0,"cost_margin":0.0,"why":"Lead the ace of hearts: an off-suit ace wins unless it is trumped, so take your trick while you can."},"best":{"action":"play Ah","points":-1.5625,"margin":0.3947,"chance":0.1458,"march":0.0,"euchre":0.8542,"cost":0.0,"cost_margin":0.0,"why":"Lead the ace of hearts: an off-suit ace wins unless it is trumped, so take your trick while you can."},"grade":"best","hindsight":"With all the cards open, your side takes two tricks after the ace of hearts, and no other card does better."}],"chance_before":0.3618418647940895,"chance_after":1.0,"from_cards":1.0,"from_play":1.0}');

INSERT INTO public.games VALUES
	('wHK27SCFuv82Ky1Ro8aWiQ', '6b0c5368abc69673bfb1fa5e25b342ef9b8bb6e8f71c6c18e4472336bae952b1', '64033158828faca2ba4cc7e17f086ea7cba67ea7bddca8e4db6858f9cc90937a', 1798370381.2143528, 0, 1, '[{"deal":0,"seat":0,"by_computer":[1,3,4,5,6,8,9,10,11,13,15,16,17,18,20,21]}]', '{"level":"steady","won":false,"score":[0,2],"partner":"Hollis","opponents":["Opal","Chet"],"hands":1,"calls":1,"euchred":1,"marches":0,"loners":0,"lone_marches":0,"bowers":1,"bowers_expected":0.43478260869565216,"bowers_variance":0.32479807527066507}', '{"rules":{"target":1,"stick_the_dealer":true},"deals":[{"dealer":3,"score":[0,0],"hands":["Ks Jh Kh Jc Ts","Qc Th Js Kd 9s","Td Qd Kc Ac 9d","9c Qs Ah Tc Jd"],"kitty":"9h Qh Ad As","actions":["order","discard Qs","play Ks","play 9s","play 9d","play 9h","play 9c","play Jc","play Qc","play Kc","play Ac","play Tc","play Jh","play Js","play Kh","play Th","play Td","play Ah","play Jd","play Ts","play Kd","play Qd"],"guessed":[]}],"players":["You","Opal","Hollis","Chet"],"title":"A game against Steady","date":"2026-12-27T11:19:41Z"}', NULL, 0),
	('9pZrEYJxSzGeCv08Zpwrgg', '8c2f782811103cfe3490e52feedec78baab842583ee3b678a51782a9ebab181c', '489c2aa350a1258e4499d34273a0d4c9ac994b02dbae5332893a7200ace920ac', 1798370391.6443214, 0, 3, '[{"deal":0,"seat":0,"by_computer":[0,2,3,6,7,8,11,12,15,16,19,20]},{"deal":1,"seat":0,"by_computer":[1,4,5,7,8,10,13,14,17,18,19]},{"deal":2,"seat":0,"by_computer":[3,4,6,9,10,13,14,15,18,19]}]', NULL, '{"rules":{"target":3,"stick_the_dealer":true},"deals":[{"dealer":2,"score":[0,0],"hands":["Ac Tc Jd Kc 9s","Kh Js Td 9h Ad","Th Qh Qc Kd Qd","As Ts Jc Ks 9c"],"kitty":"Jh Ah 9d Qs","actions":["pass","order","discard Qc","play As","play 9s","play Js","play Th","play Jh","play 9c","play Jd","play Kh","play Qh","play Ts","play Ac","play 9h","play Kd","play Jc","play Tc","play Td","play Qd","play Ks","play Kc","play Ad"],"guessed":[]},{"dealer":3,"score":[1,0],"hands":["9d Kc Js Qh Kd","Qc Qs 9c Jh Ks","Ts Tc Qd Td Ah","As Ac Ad Kh 9s"],"kitty":"Jd 9h Th Jc","actions":["order","discard Kh","play 9d","play Jh","play Td","play Ad","play Qc","play Tc","play Ac","play Kc","play As","play Js","play Qs","play Ts","play 9s","play Qh","play Ks","play Qd","play Ah","play Jd","play Kd","play 9c"],"guessed":[]},{"dealer":0,"score":[1,2],"hands":["Qd Kh 9s Qh Ts","Ah Td 9h Ks Th","Ac Kc Qs Qc Js","Jc Kd Ad 9d As"],"kitty":"Tc Jd 9c Jh","actions":["order","discard Qd","play Ah","play Qc","play Jc","play Kh","play As","play 9s","play Ks","play Qs","play Ad","play Qh","play Td","play Kc","play Js","play 9d","play Tc","play 9h","play Ac","play Kd","play Ts","play Th"],"guessed":[]}],"players":["Nan","Zoë","Hollis","Chet"],"title":"A game with friends","date":"2026-12-27T11:19:51Z"}', NULL, 0),
	('dkO73XnIK3wf5sUthwpGWw', '476bce62790b81cb8494c018050bcba3b0eabd4d3f26b2918d2eb31fbbea53b3', '489c2aa350a1258e4499d34273a0d4c9ac994b02dbae5332893a7200ace920ac', 1798370391.6443214, 1, 3, '[{"deal":0,"seat":1,"by_computer":[0,2,3,6,7,8,11,12,15,16,19,20]},{"deal":1,"seat":1,"by_computer":[1,4,5,7,8,10,13,14,17,18,19]},{"deal":2,"seat":1,"by_computer":[3,4,6,9,10,13,14,15,18,19]}]', '{"level":"friends","won":false,"score":[2,3],"partner":"Chet","opponents":["Hollis","Nan"],"hands":3,"calls":1,"euchred":1,"marches":0,"loners":0,"lone_marches":0,"bowers":1,"bowers_expected":0.8695652173913043,"bowers_variance":0.665062725554219}', '{"rules":{"target":3,"stick_the_dealer":true},"deals":[{"dealer":2,"score":[0,0],"hands":["Ac Tc Jd Kc 9s","Kh Js Td 9h Ad","Th Qh Qc Kd Qd","As Ts Jc Ks 9c"],"kitty":"Jh Ah 9d Qs","actions":["pass","order","discard Qc","play As","play 9s","play Js","play Th","play Jh","play 9c","play Jd","play Kh","play Qh","play Ts","play Ac","play 9h","play Kd","play Jc","play Tc","play Td","play Qd","play Ks","play Kc","play Ad"],"guessed":[]},{"dealer":3,"score":[1,0],"hands":["9d Kc Js Qh Kd","Qc Qs 9c Jh Ks","Ts Tc Qd Td Ah","As Ac Ad Kh 9s"],"kitty":"Jd 9h Th Jc","actions":["order","discard Kh","play 9d","play Jh","play Td","play Ad","play Qc","play Tc","play Ac","play Kc","play As","play Js","play Qs","play Ts","play 9s","play Qh","play Ks","play Qd","play Ah","play Jd","play Kd","play 9c"],"guessed":[]},{"dealer":0,"score":[1,2],"hands":["Qd Kh 9s Qh Ts","Ah Td 9h Ks Th","Ac Kc Qs Qc Js","Jc Kd Ad 9d As"],"kitty":"Tc Jd 9c Jh","actions":["order","discard Qd","play Ah","play Qc","play Jc","play Kh","play As","play 9s","play Ks","play Qs","play Ad","play Qh","play Td","play Kc","play Js","play 9d","play Tc","play 9h","play Ac","play Kd","play Ts","play Th"],"guessed":[]}],"players":["Nan","Zoë","Hollis","Chet"],"title":"A game with friends","date":"2026-12-27T11:19:51Z"}', NULL, 0);

INSERT INTO public.players VALUES
	('6b0c5368abc69673bfb1fa5e25b342ef9b8bb6e8f71c6c18e4472336bae952b1', '{"one_tap":false,"four_colour":true,"large_text":false,"sound":false,"guide_offered":false,"presets":[{"name":"Cottage","rules":{"target":7,"no_trump":true}}]}');

INSERT INTO public.servers VALUES
	('f67f61346b53d44c', 1798370402.970405);

INSERT INTO public.solved VALUES
	('6b0c5368abc69673bfb1fa5e25b342ef9b8bb6e8f71c6c18e4472336bae952b1', 'lesson', 'bowers/1');

INSERT INTO public.tables VALUES
	('af3900a4cafaa9f1a8da604d', '6b0c5368abc69673bfb1fa5e25b342ef9b8bb6e8f71c6c18e4472336bae952b1', 1798370380.8299828),
	('1b1ace32a82fd414664f3f85', NULL, 1798370388.7955487),
	('aec3f1161eb5d4acd083fdac', NULL, 1798370389.1885743),
	('0002d71ab690fbf17badc577', '00a12026fe380d145c8891cf3ef64dba4d662b0f69fb2153e2ed303bbe9ced49', 1798370389.668113),
	('4727CG', NULL, 1798370389.960806),
	('night:JFGL47', NULL, 1798370399.300462),
	('night:9RDQJL', NULL, 1798370399.7606943),
	('28dced01ceb889134c5ab6c6', NULL, 1798370399.9426777),
	('f6237455e031b4f5d0bb8992', NULL, 1798370399.968957),
	('night:WFQFQR', NULL, 1798370403.1033025),
	('136b57430eb0100eed5f2d78', NULL, 1798370403.301883);

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);

ALTER TABLE ONLY public.bookmarks
    ADD CONSTRAINT bookmarks_pkey PRIMARY KEY (table_code, player);

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (table_code, number);

ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_pkey PRIMARY KEY (game, seat, deal);

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_owner_source_key UNIQUE (owner, source);

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.solved
    ADD CONSTRAINT solved_pkey PRIMARY KEY (player, kind, key);

ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (code);

ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_solo_player_key UNIQUE (solo_player);

CREATE INDEX ix_games_time ON public.games USING btree ("time");

CREATE INDEX members ON public.events USING btree ("substring"(data, '"player":"([^"]*)"'::text)) WHERE ((kind)::text = ANY ((ARRAY['joined'::character varying, 'recognised'::character varying])::text[]));

ALTER TABLE ONLY public.bookmarks
    ADD CONSTRAINT bookmarks_table_code_fkey FOREIGN KEY (table_code) REFERENCES public.tables(code) ON DELETE CASCADE;

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_table_code_fkey FOREIGN KEY (table_code) REFERENCES public.tables(code);

ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;

