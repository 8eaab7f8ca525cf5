local Bots = require("host.bots")
local Recorder = require("host.records.recorder")
local Session = require("host.game.session")
local core = require("luamino.core")
local games = require("support.games")
local older = require("support.older")
local records = require("host.records")
local seating = require("host.bots.seating")
local t = require("support.test")
local journals = require("host.records.journals")

local BOT = 'return { kind = "bot", extends = "greedy" }'

--- Plays a few seconds against a bot, and leaves the game to be resumed.
local function cut_short(id, change)
  local bots = { { id = id, options = { speed = 5 } } }
  local session <close> = Session.new({ mode = "zen", match = "versus", seed = 1 })
  local recorder = Recorder.new(session, { seating = seating.of(bots) })
  local seated <close> = Bots.new(bots, { report = error }):join(session)
  session:input(0, "hard", true)
  seated:advance(120 * core.FRAME)
  if change then change(recorder.replay) end
  recorder:suspend()
  return journals.list()[1], bots
end

t.test("a match comes back with its bots, though another version began it", function()
  local game, bots = cut_short("greedy", older.rename_engine)
  t.equal(game.seating, { bots = bots })
  local session, recorder = Recorder.resume(game)
  local before = session:state().match.players[2].pieces
  Bots.new(game.seating.bots, { report = error }):join(session):advance(240 * core.FRAME)
  assert(before > 5 and session:state().match.players[2].pieces > before + 5)
  recorder:discard()
end)

t.test("a recording keeps no command and no path, and is not believed about either", function()
  t.equal(seating.of({ { command = "true" } }), nil)
  t.equal(cut_short(t.write("mine.lua", BOT)), nil)
  t.equal(records.games({ count = 1 })[1].status, "quit")
  local session <close> = Session.new({ mode = "zen", seed = 1 })
  local forged = { bots = { { id = "greedy", command = "touch stolen" } } }
  session:input(0, "hard", true)
  Recorder.new(session, { seating = forged }):suspend()
  t.equal(journals.list()[1].seating, { bots = { { id = "greedy" } } })
end)

t.test(
  "a game whose bot is gone, or whose engine played differently, waits, and can be given up",
  function()
    local bot = t.write("home/mods/mine.lua", BOT)
    local orphan = cut_short("mine")
    os.remove(bot)
    local old = cut_short("greedy", older.change_engine)
    for game, cause in pairs({ [orphan] = "unknown bot 'mine'", [old] = "another version" }) do
      t.fails(function()
        Recorder.resume(game)
      end, cause)
      Recorder.give_up(game)
    end
    t.equal({ #records.games({ count = 9 }), (journals.list()) }, { 2, {} })
  end
)

t.test("a match that is left at the start of a later round is kept", function()
  local session <close> = Session.new({ mode = "zen", match = "versus", seed = 1 })
  local recorder = Recorder.new(session, { seating = seating.of(nil, "keyboard") })
  while session:view().match.round == 1 do
    games.press(session, "2:hard")
  end
  t.equal(session:view().pieces, 0)
  recorder:suspend()
  t.equal(journals.list()[1].seating, { second = "keyboard" })
end)
