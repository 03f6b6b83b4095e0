-- A database as the first release wrote it. Never edit this: a later format gets a file of its own.
CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL, CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num));
CREATE TABLE servers (guild_id BIGINT NOT NULL, settings JSON NOT NULL, PRIMARY KEY (guild_id));
CREATE TABLE members (guild_id BIGINT NOT NULL, user_id BIGINT NOT NULL, settings JSON NOT NULL, PRIMARY KEY (guild_id, user_id));
CREATE TABLE usage (day DATE NOT NULL, guild_id BIGINT NOT NULL, user_id BIGINT NOT NULL, calls INTEGER NOT NULL, PRIMARY KEY (day, guild_id, user_id));
CREATE TABLE calls (guild_id BIGINT NOT NULL, channel_id BIGINT NOT NULL, PRIMARY KEY (guild_id));
CREATE TABLE commands (application_id BIGINT NOT NULL, digest TEXT NOT NULL, PRIMARY KEY (application_id));
CREATE INDEX members_by_user ON members (user_id);
CREATE INDEX usage_by_user ON usage (day, user_id);

INSERT INTO alembic_version VALUES ('0001');
INSERT INTO servers VALUES (1234567890123456789, '{"spoken_off": ["url", "emoji"], "written_off": ["citation"], "names": ["Zo\u00eb", "Polly"], "address_mode": "always", "persona": "A pirate''s \"parrot\" \ud83e\udd9c", "languages": ["es", "en"], "caption_mode": "reply", "caption_channel_id": 1234567890123456001, "web": false, "require_opt_in": true, "allowed_role_id": 1234567890123456002, "voice": "es-MX-DaliaNeural", "speed": 1.25, "volume": 0.5, "glossary": [{"phrase": "SQL", "spoken": "sequel"}, {"phrase": "v(\\d)", "spoken": "version \\1", "is_pattern": true, "disabled": true}]}');
INSERT INTO servers VALUES (2, '{}');
INSERT INTO members VALUES (1234567890123456789, 987654321098765432, '{"languages": ["pt", "en"], "pace": "patient", "listen": false}');
INSERT INTO members VALUES (3, 987654321098765432, '{}');
INSERT INTO usage VALUES ('2026-03-02', 1234567890123456789, 987654321098765432, 3);
INSERT INTO usage VALUES ('2026-03-02', 1234567890123456789, 4, 20);
INSERT INTO usage VALUES ('2026-03-02', 0, 987654321098765432, 100);
INSERT INTO calls VALUES (1234567890123456789, 1234567890123456003);
INSERT INTO commands VALUES (1234567890123456004, '5f70bf18');
