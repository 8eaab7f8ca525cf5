--- The entry points by which `luamino check` examines a script without playing it.
local Loader = require("engine.load.loader")
local Location = require("engine.util.location")
local environment = require("engine.load.environment")
local kicks = require("engine.pieces.kicks")
local schema = require("engine.util.schema")
local spelling = require("engine.util.spelling")

local entries = {}

-- The host restores a snapshot before each call, so what is loaded here is compiled once.
require("engine.load.kinds.mode")
require("engine.load.kinds.pieces")
require("engine.load.kinds.rotation")

--- Whether scripts have a global.
---@param name string
---@return boolean
---@return string? message if reading it is an error
function entries.has_global(name)
  local globals = environment.globals
  if name == "require" or name == "asset" or rawget(globals, name) ~= nil then return true end
  local ok, message = pcall(getmetatable(globals).__index, globals, name)
  return false, not ok and message or nil
end

---@param value any checked
---@param found luamino.Reference[]
---@return luamino.Reference[]
local function references_in(value, found)
  if type(value) ~= "table" or getmetatable(value) == Location then return found end
  if value.target and value.place then
    found[#found + 1] = value
  else
    for _, item in pairs(value) do
      references_in(item, found)
    end
  end
  return found
end

--- The references that a script writes. Each field is checked apart, so that a mistake in one does
--- not hide an unknown id in another.
---@param loader luamino.Loader
---@param script string
---@param kind string
---@return luamino.Reference[]
local function references_of(loader, script, kind)
  local fields = require("engine.load.kinds." .. kind).fields
  local found = {}
  for key, value in pairs(loader.run(script)) do
    local check = key == "extends" and schema.reference(kind) or fields[key]
    local place = Location.root(script)
    local ok, checked = pcall(check, value, place:at(key))
    if ok and #place.problems == 0 then references_in(checked, found) end
  end
  return found
end

--- Runs a script.
---@param script string
---@return string? kind nil for a module
---@return integer references how many it has, for `resolve`
function entries.run(script)
  local loader = Loader.new()
  local kind = loader:kind_of(script)
  return kind, kind and #references_of(loader, script, kind) or 0
end

--- Whether a script with no `kind` looks like a definition all the same.
---@param script string
---@return boolean
function entries.lacks_kind(script)
  local written = Loader.new().run(script)
  return type(written) == "table"
    and (rawget(written, "extends") or rawget(written, "title")) ~= nil
end

--- Loads what one of a script's references stands for.
---@param script string
---@param kind string
---@param number integer
function entries.resolve(script, kind, number)
  local loader = Loader.new()
  loader:resolve(references_of(loader, script, kind)[number])
end

--- Loads a definition, and all that it refers to.
---@param script string
---@return luamino.Loaded[] definitions the script's first
local function load_all(script)
  local loader = Loader.new()
  local all, seen = { loader:load(script) }, {}
  for _, definition in ipairs(all) do
    if not seen[definition] then
      seen[definition] = true
      all[#all + 1] = definition.parent
      for _, reference in ipairs(references_in(definition.own, {})) do
        all[#all + 1] = loader:resolve(reference)
      end
    end
  end
  return all
end

--- Loads a definition alone.
---@param script string
---@return luamino.ModTest[]?
function entries.tests(script)
  return Loader.new():load(script).about.tests
end

--- What a definition brings with it.
---@param script string
---@return table<string, integer> pieces the number of states of each
---@return table<string, true> scripts of the definitions that it uses
function entries.survey(script)
  local pieces, scripts = {}, {}
  for _, definition in ipairs(load_all(script)) do
    scripts[definition.place.script] = true
    for _, piece in ipairs(definition.kind == "pieces" and definition.settings.pieces or {}) do
      pieces[piece.name] = math.max(pieces[piece.name] or 4, #piece.geometry.states)
    end
  end
  return pieces, scripts
end

---@param name string a key under `kicks`, or one of the names in a key for several
---@param entry luamino.KickEntry
---@param pieces table<string, integer>
local function verify_kicked_piece(name, entry, pieces)
  if not pieces[name] then
    local known = { "default", "I", "J", "L", "O", "S", "T", "Z" }
    local hint = spelling.hint(name, table.move(schema.names(pieces), 1, 1000, 9, known))
    if name:find("^%d>%d$") then hint = ('; write default = { ["%s"] = ... }'):format(name) end
    local subject = name == entry.place.key and "this" or name
    return entry.place:report(
      "%s is no standard shape, and no piece of any known set%s",
      subject,
      hint
    )
  end
  for turn, place in pairs(entry.places) do
    if math.max(turn:byte(1), turn:byte(3)) - ("0"):byte() >= pieces[name] then
      place:report("not a possible turn; the states are 0 to %d", pieces[name] - 1)
    end
  end
end

---@param rotation luamino.Loaded
---@param pieces table<string, integer>
local function verify_kick_keys(rotation, pieces)
  local shapes = rotation.settings.shapes or {}
  for key, entry in pairs(rotation.own.kicks or {}) do
    for _, name in ipairs(not (shapes[key] or pieces[key]) and kicks.members(key) or { key }) do
      if entry and not (shapes[name] or name == "default" or name:find("^[IJLOSTZ]$")) then
        verify_kicked_piece(name, entry, pieces)
      end
    end
  end
end

--- Refuses keys under `kicks` that can match nothing, in the rotation systems that a script writes.
---@param script string
---@param pieces table<string, integer> as `survey` gives
function entries.kick_keys(script, pieces)
  local all = load_all(script)
  for _, definition in ipairs(all) do
    if definition.kind == "rotation" and definition.place.script == script then
      verify_kick_keys(definition, pieces)
    end
  end
  all[1].place:raise()
end

--- The script of the mode that one of a definition's tests names.
---@param script string
---@param number integer
---@param id string
---@return string
function entries.test_mode(script, number, id)
  local place = Location.root(script):at("tests"):at(number):at("mode")
  return Loader.new():find({ kind = "mode", target = id, place = place })
end

return entries
