--- Another copy of the program, for the tests of what is never lost. It plays a mode a number of
--- times, and prints each game's number once that is saved, or else the problem.
local Recorder = require("host.records.recorder")
local Session = require("host.game.session")

return function(words)
  local session = Session.new({ mode = words[1], seed = 1 })
  io.stdout:setvbuf("line")
  for seed = 1, tonumber(words[2]) do
    session:restart(seed)
    local recorder = Recorder.new(session, { on_problem = print })
    for step = 1, 6 do
      session:input(step * 20000, "hard", step % 2 == 1)
      recorder:update()
    end
    if recorder.outcome then print(recorder.outcome.game.id) end
  end
end
