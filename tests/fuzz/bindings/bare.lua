-- Boots a rules state with no engine, as a replay may, to call the core and Lua's library there.
local entries, ask, _, core = ...

--- Their work grows with a number, until the limits stop it, or they would change the caller.
local LEFT_OUT = { "rep", "move", "pack", "setmetatable", "getmetatable" }

function entries.run(bytes, sources)
  local Caller, examples = load(sources.caller)(), load(sources.examples)()
  local caller = Caller.new(bytes, examples.primitives, examples.primitive_words, ask)
  caller:learn("core", core)
  for _, name in ipairs({ "_G", "coroutine", "math", "string", "table" }) do
    local functions = {}
    for key, value in pairs(_G[name]) do
      functions[key] = value
    end
    for _, key in ipairs(LEFT_OUT) do
      functions[key] = nil
    end
    caller:learn(name, functions)
  end
  examples.prepare(caller, core)
  caller:run()
end
