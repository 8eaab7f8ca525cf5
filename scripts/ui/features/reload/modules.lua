--- Gives a loaded module of the host the code that its file holds now. Whoever has required it, and
--- every object of its classes, gets the new functions.
local fault = require("host.base.fault")
local text = require("host.base.text")

local modules = {}

local MAX_SOURCE = 1024 * 1024

--- One variable, as `debug.getupvalue` finds it.
---@alias luamino.Upvalue { holder: function, index: integer, value: any }

--- What a reload has changed, as functions that put it back.
---@alias luamino.Undo fun()[]

--- The local variables that a file's functions use, by name, as far as `root` leads to them.
---@param root any what the file returned
---@param source string its chunk's name
---@return table<string, luamino.Upvalue>
local function locals_of(root, source)
  local found, seen, foreign = {}, {}, {}
  for _, module in pairs(package.loaded) do
    foreign[module] = module ~= root
  end
  local function visit(value, depth)
    if seen[value] or foreign[value] then return end
    if type(value) == "table" and depth < 2 then
      seen[value] = true
      for _, item in next, value do
        visit(item, depth + 1)
      end
    elseif type(value) == "function" and debug.getinfo(value, "S").source == source then
      seen[value] = true
      for index = 1, debug.getinfo(value, "u").nups do
        local name, held = debug.getupvalue(value, index)
        found[name] = found[name] or { holder = value, index = index, value = held }
        visit(held, 0)
      end
    end
  end
  visit(root, 0)
  return found
end

---@param value any
---@param source string
---@return boolean
local function holds_code(value, source)
  for _, item in next, type(value) == "table" and value or {} do
    if type(item) == "function" and debug.getinfo(item, "S").source == source then return true end
  end
  return false
end

--- What starts as nil or as an empty table is taken to be state, and keeps its value.
---@param value any
---@return boolean
local function is_state(value)
  return value == nil or type(value) == "table" and next(value) == nil
end

---@param holder table
---@param key any
---@param value any
---@param undo luamino.Undo
local function assign(holder, key, value, undo)
  local before = rawget(holder, key)
  rawset(holder, key, value)
  undo[#undo + 1] = function()
    rawset(holder, key, before)
  end
end

---@param old table
---@param new table
---@param undo luamino.Undo
local function refill(old, new, undo)
  for key, value in pairs(new) do
    if not (is_state(value) and old[key]) then
      assign(old, key, value == new and old or value, undo)
    end
  end
end

--- Points the new code at the old classes and state.
---@param old any
---@param new any
---@param source string
---@param undo luamino.Undo
local function adopt_locals(old, new, source, undo)
  local before = locals_of(old, source)
  for name, now in pairs(locals_of(new, source)) do
    local was = before[name]
    if now.value == new and type(old) == "table" then
      debug.setupvalue(now.holder, now.index, old)
    elseif was and is_state(now.value) then
      debug.setupvalue(now.holder, now.index, was.value)
    elseif was and type(was.value) == "table" and holds_code(now.value, source) then
      refill(was.value, now.value, undo)
      debug.setupvalue(now.holder, now.index, was.value)
    end
  end
end

--- A module that is a function cannot be refilled, so the variables that hold it are changed.
---@param old function
---@param new any
---@param undo luamino.Undo
local function redirect(old, new, undo)
  for name, module in pairs(package.loaded) do
    local path = package.searchpath(name, package.path)
    for _, variable in pairs(path and locals_of(module, "@" .. path) or {}) do
      if variable.value == old then
        debug.setupvalue(variable.holder, variable.index, new)
        undo[#undo + 1] = function()
          debug.setupvalue(variable.holder, variable.index, old)
        end
      end
    end
  end
end

--- Runs a module's file again. Raises a fault, and changes nothing, if that fails.
---@param name string
---@param path string the file that `require` found for it
---@param undo luamino.Undo gains what was changed
function modules.reload(name, path, undo)
  local old, source = package.loaded[name], "@" .. path
  local chunk, problem = load(text.read(path, MAX_SOURCE), source, "t")
  if not chunk then return fault.script("%s", problem) end
  local ok, new = pcall(chunk, name, path)
  if not ok then fault.script("%s", tostring(new)) end
  if type(new) ~= type(old) then fault.script("%s: it must return a %s", path, type(old)) end
  adopt_locals(old, new, source, undo)
  if type(old) == "table" then return refill(old, new, undo) end
  redirect(old, new, undo)
  assign(package.loaded, name, new, undo)
end

--- Goes back to the code from before some reloads.
---@param undo luamino.Undo is left empty
function modules.revert(undo)
  while undo[1] do
    table.remove(undo)()
  end
end

return modules
