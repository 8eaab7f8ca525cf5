--- The first chunk that a rules state runs. It gives the engine a `require`, and offers the host
--- `use(name)`, which adds the entry points of the module NAME in entries/ or services/.
local entries, ask, caller, core, renew, variables = ...

---@type table<string, any>
local loaded = {
  ["luamino.core"] = core,
  ["luamino.host"] = {
    entries = entries,
    ask = ask,
    caller = caller,
    renew = renew,
    variables = variables,
  },
}
local globals = {}

for name, value in pairs(_G) do
  globals[name] = value
end

---@param name string
---@return any
function globals.require(name)
  if loaded[name] == nil then
    local source, cause = ask("engine", name)
    if not source then error(("cannot load %s: %s"):format(name, cause), 0) end
    -- Only scripts' chunk names start with "@", so errors are laid at their door, not ours.
    loaded[name] = assert(load(source, "=" .. name, "t", globals))()
  end
  return loaded[name]
end

---@param name string
function entries.use(name)
  local folder = (name == "game" or name == "match") and "engine.entries." or "engine.services."
  for key, entry in pairs(globals.require(folder .. name)) do
    entries[key] = entry
  end
end
