local Recorder = require("host.records.recorder")
local Timeline = require("host.replay.timeline")
local files = require("luamino.files")
local games = require("support.games")
local journals = require("host.records.journals")
local records = require("host.records")
local replays = require("host.replay")
local system = require("luamino.system")
local t = require("support.test")

local function player(count)
  local words = "%s tests/host/records/player.lua ./short.lua %d"
  return words:format(t.quote(system.executable), count)
end

local sql = games.sql

--- Checks the file and the last few replays in it, and returns how many games it has.
local function check_records()
  local all = records.games({ count = 100000 })
  t.equal(sql("PRAGMA integrity_check"), { { integrity_check = "ok" } })
  t.equal(#sql("SELECT game FROM replays"), #all)
  for i = math.max(1, #all - 2), #all do
    t.equal(replays.verify(records.replay(all[i].id)).status, "won")
  end
  return #all
end

--- Runs a shell command where it may mount, as its own root, over folders of the test.
local function with_mounts(command)
  if t.shell("unshare -rm true").status ~= 0 then t.skip("there are no user namespaces") end
  return t.shell("unshare -rm sh -c " .. t.quote(command))
end

local function only_journal()
  local names = assert(files.list(t.home .. "/unfinished"))
  t.equal(#names, 1, "journals")
  return t.home .. "/unfinished/" .. names[1]
end

t.test("a suspended game resumes under its own rules, and can still be a best", function()
  local mode = games.short_mode()
  local recorder, press = games.recorded({ mode = mode })
  press("left hard cw hard")
  t.equal(journals.list(), {}, "a game that is being played is offered")
  recorder:suspend()
  os.remove(mode)
  local waiting = journals.list()[1]
  local session, resumed = Recorder.resume(waiting)
  t.equal({ waiting.title, session:state() }, { "Short", recorder.session:state() })
  t.fails(function()
    Recorder.resume(waiting)
  end, "another copy")
  games.press(session, "hard")
  resumed:update()
  t.equal({ resumed.outcome.is_best, check_records(), (journals.list()) }, { true, 1, {} })
end)

t.test("a journal cut at any byte resumes from its last whole part, and goes on", function()
  local recorder, press = games.recorded({ mode = "zen" })
  press("hard")
  local path = only_journal()
  local first = #t.read(path)
  press("hard hard")
  recorder:suspend()
  local bytes, pieces = t.read(path), 1
  for size = first, #bytes, 23 do
    assert(files.replace(path, bytes:sub(1, size)))
    local session, resumed = Recorder.resume(journals.list()[1])
    assert(session:state().pieces >= pieces)
    pieces = session:state().pieces
    games.press(session, "hard")
    resumed:suspend()
    t.equal(replays.verify(replays.read(path)):state().pieces, pieces + 1)
  end
  t.equal(pieces, 3)
end)

t.test("the journal follows a rewind, and keeps the mark", function()
  local recorder, press = games.recorded({ mode = "zen" })
  press("hard left hard right hard", 70)
  local timeline = Timeline.new(recorder.session)
  timeline:undo()
  timeline:undo()
  timeline:branch()
  recorder:rewind(timeline.time)
  press("cw cw hard hard", 70):suspend()
  local session, resumed = Recorder.resume(journals.list()[1])
  t.equal({ session:state(), resumed.replay.marks }, { recorder.session:state(), { "rewound" } })
  resumed:discard()
end)

t.test("a kill at any moment loses no game that was saved, and saves none twice", function()
  games.short_mode()
  local saved = 0
  for round = 1, 12 do
    local command = "mkfifo out; %s >out & "
      .. "{ read -r id; sleep %.3f; kill -9 $!; echo $id; cat; } <out; wait; rm out"
    local out = t.shell(command:format(player(100000), round * 0.0037)).out
    saved = assert(tonumber(out:match("(%d+)\n$")), out)
    assert(check_records() >= saved)
  end
  local waiting, problems = journals.list()
  t.equal(problems, {})
  for _, game in ipairs(waiting) do
    local session, recorder = Recorder.resume(game)
    games.press(session, "hard hard hard hard")
    recorder:update()
    assert(recorder.outcome)
  end
  assert(check_records() <= saved + 1 + #waiting)
  t.equal(journals.list(), {})
end)

t.test("two copies at once keep every game of both", function()
  games.short_mode()
  local out = t.shell(("%s & %s; wait"):format(player(15), player(15))).out
  t.equal(out:gsub("%d+\n", ""), "", "problems")
  t.equal({ check_records(), files.list(t.home .. "/unfinished") }, { 30, {} })
end)

t.test("a full disk is reported, and what was saved stays whole", function()
  games.short_mode()
  assert(files.make_folder(t.folder .. "/small"))
  local command =
    "mount -t tmpfs -o size=320k none small && LUAMINO_HOME=small %s && cp -r small home"
  local result = with_mounts(command:format(player(150)))
  t.equal(result.status, 0, result.err)
  t.contains(result.out, "records.sqlite: database or disk is full", "No space left on device")
  local last = 0
  for id in ("\n" .. result.out):gmatch("\n(%d+)%f[\n]") do
    last = tonumber(id)
  end
  assert(last > 0)
  t.equal({ check_records(), select(2, journals.list()) }, { last, {} })
end)

t.test("a read-only folder is reported, can be listed, and does not stop play", function()
  games.finish({ mode = games.short_mode() })
  -- In two steps, mount keeps flags such as nosuid, which only the real root may drop.
  local command =
    "mount --bind home home && mount -o remount,bind,ro home && %s && %s records --csv"
  local result = with_mounts(command:format(player(1), t.quote(t.binary)))
  t.equal(result.status, 0, result.err)
  t.contains(result.out, "Read-only file system", "records.sqlite: ", ",won,")
  t.equal(check_records(), 1)
end)

t.test("damaged, foreign or newer records are named and left alone, and the game waits", function()
  local mode, path = games.short_mode(), t.home .. "/records.sqlite"
  games.finish({ mode = mode })
  local good = t.read(path)
  local function with_header(at, value)
    return good:sub(1, at) .. (">I4"):pack(value) .. good:sub(at + 5)
  end
  for bytes, cause in pairs({
    [("junk"):rep(999)] = "not a database",
    [good:sub(1, 9000)] = "malformed",
    [with_header(60, 3)] = "newer version",
    [with_header(68, 7)] = "not a file of Luamino's",
  }) do
    assert(files.replace(path, bytes))
    local recorder, press, problems = games.recorded({ mode = mode })
    press("hard hard hard")
    t.equal({ #problems, recorder.outcome }, { 1 })
    t.contains(problems[1], path, cause)
    local listed = t.luamino({ "records" })
    t.equal(listed.status, 2)
    t.contains(listed.err, path, cause)
    assert(t.read(path) == bytes, "the file was changed")
  end
  assert(files.replace(path, good))
  for _, game in ipairs((journals.list())) do
    select(2, Recorder.resume(game)):update()
  end
  t.equal(check_records(), 5)
end)

t.test("a damaged journal is named and left in place", function()
  local path = t.write("home/unfinished/20200101-000000-0001-0.replay", "junk")
  local waiting, problems = journals.list()
  t.equal({ waiting, problems }, { {}, { path .. ": this is not a Luamino replay" } })
  t.equal(t.read(path), "junk")
end)

t.test("a game whose bot would not come back is saved as given up", function()
  select(2, games.recorded({ mode = "zen" }, { "bot" }))("hard"):suspend()
  t.equal({ records.games({ count = 1 })[1].status, (journals.list()) }, { "quit", {} })
end)

t.test("a journal of a newer format or API is named, left in place and not offered", function()
  local recorder, press = games.recorded({ mode = "zen" })
  recorder.replay.api = recorder.replay.api + 1
  press("hard"):suspend()
  local path = only_journal()
  local newer_api = t.read(path)
  for _, bytes in ipairs({ newer_api, newer_api:sub(1, 16) .. "\2" .. newer_api:sub(18) }) do
    assert(files.replace(path, bytes))
    local waiting, problems = journals.list()
    t.equal({ waiting, t.read(path) == bytes }, { {}, true })
    t.contains(problems[1], path, "needs a newer Luamino")
  end
end)

t.test("a journal that is far behind catches up in steps, each of which can be resumed", function()
  local recorder = games.recorded({ mode = games.short_mode("gravity = 0") })
  games.press(recorder.session, ("left right "):rep(5000), 1)
  local lengths = {}
  for i = 1, 4 do
    recorder:update()
    lengths[i] = #replays.verify(replays.read(only_journal())).inputs // 3
  end
  t.equal(lengths, { 8192, 16384, 20000, 20000 })
end)
