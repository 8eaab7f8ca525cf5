-- Journals that no longer play as they were written.
local Recorder = require("host.records.recorder")
local format = require("host.replay.format")
local games = require("support.games")
local journals = require("host.records.journals")
local records = require("host.records")
local replays = require("host.replay")
local t = require("support.test")

--- Leaves a game of two pieces for later, and has `spoil` change its replay or give other bytes.
local function spoilt(spoil)
  local mode = games.short_mode("on_lock = function(game) --[[here]] end")
  select(2, games.recorded({ mode = mode }))("hard hard"):suspend()
  local game = journals.list()[1]
  local journal, replay = journals.claim(game.name)
  journal:close()
  local path = "home/unfinished/" .. game.name .. ".replay"
  t.write(path, spoil(replay) or format.START .. format.part(replay, 1))
  return game
end

local function with_code(marker, code)
  return function(replay)
    for _, answer in pairs(replay.sources) do
      if type(answer[1]) == "string" then answer[1] = answer[1]:gsub(marker, code) end
    end
  end
end

local HERE = "%-%-%[%[here%]%]"
local scores_more = with_code(HERE, "game.score = game.score + 7")

t.test("a game that differs from its journal goes on from where its inputs lead", function()
  select(2, Recorder.resume(spoilt(scores_more))):suspend()
  local session, recorder = Recorder.resume(journals.list()[1])
  games.press(session, "hard")
  recorder:update()
  local game = recorder.outcome.game
  t.equal({ game.status, game.marks, game.pieces, game.best }, { "won", "diverged", 3, false })
  t.equal(replays.verify(records.replay(1)):state(), session:state())
end)

local function damage_later_part(replay)
  local part = format.part(replay, 1)
  return format.START .. part .. "junk" .. part
end

for what, case in pairs({
  ["differs"] = { scores_more, "diverged", 2 },
  ["fails on the way"] = { with_code(HERE, "assert(game.pieces < 2)"), "failed", 1 },
  ["is damaged"] = { damage_later_part, "failed", 2 },
  ["does not load"] = { with_code(HERE, "("), "failed", 0 },
}) do
  t.test(("a game that %s is in the records once it is given up"):format(what), function()
    Recorder.give_up(spoilt(case[1]), { on_problem = error })
    local game, replay = records.games({ count = 1 })[1], records.replay(1)
    t.equal({ game.marks, game.pieces, (journals.list()) }, { case[2], case[3], {} })
    assert(replay.inputs[1] and not (replay.error or ""):find(t.home, 1, true))
    if game.pieces > 0 then t.equal(replays.verify(replay):state().pieces, game.pieces) end
  end)
end
