--- The inputs of a replay. They are the game's only ones, so it goes on from those that it has.
local input_log = require("host.game.input_log")
local NEVER = require("luamino.core").NEVER

---@param replay luamino.Replay
---@return luamino.InputSource
return function(replay)
  local source = { boards = {} }
  function source:join(session)
    for player = 1, session.info.match and session.info.match.players or 1 do
      self.boards[player] = true
    end
    self.due = replay.inputs[#session.inputs + 1] or NEVER
  end
  function source:play_until(time, inputs)
    local count = input_log.count_before(replay.inputs, time)
    input_log.feed(inputs.session, replay.inputs, count)
    self.due = replay.inputs[3 * count + 1] or NEVER
  end
  return source
end
