-- What a replay may be written over.
local files = require("luamino.files")
local games = require("support.games")
local replays = require("host.replay")
local t = require("support.test")

local function record(path)
  return t.luamino({ "sim", "zen", "--do", "hard", "--record", path })
end

t.test("no command writes a replay over a file of another kind or version", function()
  games.finish({ mode = games.short_mode() })
  select(2, games.recorded({ mode = "zen" }))("hard"):suspend()
  local journal = "home/unfinished/" .. files.list(t.home .. "/unfinished")[1]
  t.equal(record("good.replay").status, 0)
  local good = t.read(t.folder .. "/good.replay")
  t.write("format.replay", good:sub(1, 16) .. "\2" .. good:sub(18))
  local later = replays.read(t.folder .. "/good.replay")
  later.api = later.api + 1
  replays.write(t.folder .. "/api.replay", later)
  for path, cause in pairs({
    ["home/records.sqlite"] = "not a Luamino replay",
    ["short.lua"] = "not a Luamino replay",
    ["format.replay"] = "newer Luamino",
    ["api.replay"] = "newer Luamino",
    [journal] = "waits to be continued",
  }) do
    local before = t.read(t.folder .. "/" .. path)
    for _, run in ipairs({
      record(path),
      t.luamino({ "play", "zen", "--record", path }),
      t.luamino({ "replay", "export", "1", path }),
    }) do
      t.equal({ run.status, run.out }, { 2, "" }, path)
      t.contains(run.err, path, cause)
    end
    assert(t.read(t.folder .. "/" .. path) == before, path)
  end
end)

t.test("an empty file, an earlier replay and a damaged one are replaced", function()
  local path = t.write("game.replay", "")
  for _ = 1, 2 do
    t.equal(record("game.replay").status, 0)
  end
  t.write("game.replay", t.read(path):sub(1, 100))
  t.equal(record("game.replay").status, 0)
  t.equal(replays.verify(replays.read(path)):state().pieces, 1)
  t.equal(files.list(t.folder), { "game.replay" })
end)

t.test("a path that cannot be written is refused before the game is played", function()
  t.write("folder/file", "")
  for path, cause in pairs({ ["missing/a.replay"] = "No such file", folder = "it is a folder" }) do
    for _, run in ipairs({ record(path), t.luamino({ "play", "zen", "--record", path }) }) do
      t.equal({ run.status, run.out }, { 2, "" })
      t.contains(run.err, path .. ": " .. cause)
    end
  end
end)
