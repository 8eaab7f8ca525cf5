--- Prints the times of a replay's inputs, as JSON.
return function(words)
  local times, inputs = {}, require("host.replay.open").file(words[1]).inputs
  for i = 1, #inputs, 3 do
    table.insert(times, inputs[i])
  end
  require("host.base.json").print(times)
end
