local Session = require("host.game.session")
local Timeline = require("host.replay.timeline")
local catalog = require("host.catalog")
local core = require("luamino.core")
local files = require("luamino.files")
local games = require("support.games")
local input_log = require("host.game.input_log")
local replays = require("host.replay")
local resolve = require("host.mods.resolve")
local t = require("support.test")

--- Returns a session, its timeline, and the function to call after each step.
local function followed(setup)
  local session = Session.new(setup, { events = true, print = function() end })
  local timeline = Timeline.new(session)
  timeline.interval = 200 * core.FRAME
  return session,
    timeline,
    function()
      for _, event in ipairs(session:events()) do
        timeline:note(event)
      end
      timeline:update()
    end
end

--- Compares with a session that was never rewound. That one's view and events are checked as a
--- replay's are, so this also shows that no honest game is refused.
local function check_against_fresh(session, what)
  local fresh <close> = replays.start(replays.of(session), true)
  input_log.feed(fresh, session.inputs, #session.inputs // 3)
  fresh:advance(session.time)
  t.equal(session:state(), fresh:state(), what)
  fresh:view()
  local sent = fresh:peek("events", true)
  t.equal(fresh:events(), sent, "its events")
end

local function check_rewinding(setup, seed)
  local session <close>, timeline, step = followed(setup)
  local random, seen = core.random(seed, "rewind"), {}
  games.fiddle(session, random, 240, function()
    step()
    local last = session.inputs[#session.inputs - 2]
    if last < session.time then table.insert(seen, { session.time, session:state().hash }) end
  end)
  for _ = 1, 12 do
    local time, hash = table.unpack(seen[random:integer(1, #seen)])
    timeline:seek(time)
    t.equal(session:state().hash, hash, ("at time %d"):format(time))
  end
  timeline:seek(timeline.time // 3)
  timeline:branch()
  games.fiddle(session, random, 120, step)
  timeline:seek(timeline.time - 1)
  check_against_fresh(session, "after a branch")
end

--- A game that uses a definition, if it is of a kind that a game uses.
local function setup_with(kind, id)
  local setup = { mode = "marathon", seed = 3 }
  setup[kind == "modifier" and "with" or kind] = kind == "modifier" and { id } or id
  return kind ~= "bot"
    and kind ~= "theme"
    and kind ~= "screen"
    and kind ~= "scene"
    and kind ~= "match"
    and setup
end

for index, listing in ipairs((catalog.list())) do
  local is_playable = listing.kind == "mode" or listing.kind == "modifier"
  if is_playable and listing.script:find("^luamino/") then
    t.test("rewinding " .. listing.id .. " gives the hashes that playing did", function()
      check_rewinding(setup_with(listing.kind, listing.id), index)
    end)
  end
end

for index, name in ipairs(assert(files.list(t.root .. "/examples"))) do
  local path = t.root .. "/examples/" .. name
  local setup = not name:find("%.md$")
    and setup_with(catalog.load(nil, resolve.pin(path)).kind, path)
  if setup then
    t.test("so does rewinding the example " .. name, function()
      check_rewinding(setup, index)
    end)
  end
end

t.test("locals, closures and coroutines go back too", function()
  local path = t.write(
    "hidden.lua",
    [[
    local total = 0
    local bonus = coroutine.wrap(function()
      local a, b = 1, 1
      while true do a, b = b, (a + b) % 1000; coroutine.yield(a + math.random(9)) end
    end)
    return { kind = "mode", extends = "zen",
      on_lock = function(game) total = total + bonus(); game.score = total end }]]
  )
  check_rewinding({ mode = path, seed = 1 }, 1)
end)

t.test("undo and redo move by pieces, and play goes on from there", function()
  local session, timeline, step = followed({ mode = "zen", seed = 1 })
  local function pieces()
    return session:state().pieces
  end
  games.press(session, "hard left hard right hard", 200, step)
  local last = session:state()
  for _, expected in ipairs({ 2, 1, 0 }) do
    t.equal({ timeline:undo(), pieces() }, { true, expected })
  end
  t.equal(timeline:undo(), false)
  for _, expected in ipairs({ 1, 2, 3, 3 }) do
    t.equal({ timeline:redo(), pieces() }, { true, expected })
  end
  t.equal({ timeline:redo(), session:state() }, { false, last })
  timeline:undo()
  t.equal(input_log.held(session.inputs), { "hard" })
  timeline:branch()
  input_log.release_all(session)
  t.equal(timeline:redo(), false)
  games.press(session, "hard hard", 20, step)
  t.equal({ timeline:undo(), pieces() }, { true, 3 })
  check_against_fresh(session)
end)

t.test("the piece that lost the game can be undone, at the instant of the loss", function()
  local session, timeline, step = followed({ mode = "marathon", seed = 1 })
  while session.status == "playing" do
    session:input(session.time < 0 and 0 or session.time + 9, "hard", #session.inputs % 2 == 0)
    step()
  end
  local pieces = session:state().pieces
  timeline:undo()
  t.equal({ session.status, session:state().pieces }, { "playing", pieces - 1 })
  timeline:redo()
  t.equal(session.status, "lost")
end)

t.test("a game that is under way can be given a timeline", function()
  local session = Session.new({ mode = "zen", seed = 1 }, { events = true })
  games.press(session, "hard hard hard", 200)
  local state, inputs = session:state(), session.inputs
  local timeline = Timeline.new(session)
  t.equal({ session:state(), rawequal(session.inputs, inputs) }, { state, true })
  timeline:undo()
  t.equal(session:state().pieces, 2)
end)

t.test("history keeps to its budget, however long the game", function()
  local endless = t.write(
    "endless.lua",
    [[return { kind = "mode", extends = "zen",
    on_lock = function(game) while game.board:height() > 9 do game.board:remove_row(0) end end }]]
  )
  local session, timeline, step = followed({ mode = endless, seed = 1 })
  timeline.budget = 200 * 1024
  games.fiddle(session, core.random(1, "long"), 6000, function()
    step()
    assert(timeline.bytes <= timeline.budget)
  end)
  t.equal(session.status, "playing")
  local keyframes = timeline.keyframes
  assert(#keyframes > 2 and #keyframes < session.time // timeline.interval // 2, #keyframes)
  for i = 2, #keyframes do
    assert(keyframes[i].time - keyframes[i - 1].time < 3 * session.time / #keyframes)
  end
  timeline:seek(session.time // 2)
  check_against_fresh(session)
end)
