--- Finds definitions, checks them, and lays each over the one that it extends.
local Location = require("engine.util.location")
local environment = require("engine.load.environment")
local host = require("luamino.host")
local schema = require("engine.util.schema")

--- Each file in kinds/ returns one of these.
---@class luamino.Kind
---@field fields table<string, luamino.Check>
---@field about? table<string, luamino.Check> more fields that, like a title, are not inherited
---@field verify? fun(definition: luamino.Loaded) reports what shows only once it is merged

---@class luamino.Loaded
---@field kind string
---@field id string the name of its file
---@field name string that, or for a mod's `main.lua`, the mod's
---@field place luamino.Location
---@field about table its title and the like, which are not inherited
---@field own table its checked settings
---@field settings table those, merged with all that it inherits
---@field parent luamino.Loaded?
---@field stage luamino.StageInfo? if it is a mode that was made of a campaign's stage

---@class luamino.Loader
---@field run fun(script: string): any
---@field loaded table<table, luamino.Loaded|false> by the script's table; false while it loads
local Loader = {}
Loader.__index = Loader

-- stylua: ignore
local KINDS = {
  "mode", "modifier", "pieces", "rotation", "randomizer", "scoring", "match", "bot", "theme",
  "screen", "scene", "music", "campaign",
}
local check_kind = schema.one_of(table.unpack(KINDS))

---@type luamino.Check
local function version(value, place)
  return schema.text(type(value) == "number" and tostring(value) or value, place)
end

---@type luamino.Check
local function requires(value, place)
  local wanted = version(value, place)
  if not wanted then return end
  local cause = host.ask("requires", wanted)
  if cause then place:fail("%s", cause) end
  return wanted
end

---@type table<string, luamino.Check>
local ABOUT = {
  kind = check_kind,
  title = schema.text,
  description = schema.text,
  author = schema.text,
  version = version,
  requires = requires,
  translations = schema.map(schema.map(schema.text, "."), "^%a[%w_-]*$"),
  group = schema.text,
  order = schema.number(-1e9, 1e9),
  tests = function(value, place)
    return require("engine.load.tests_schema")(value, place)
  end,
}

Loader.ABOUT = ABOUT

--- Definitions of one loader share their scripts' locals.
---@return luamino.Loader
function Loader.new()
  return setmetatable({ run = environment.runner(), loaded = {} }, Loader)
end

--- The name of the mod that has a script at its top. A key adds "~2" to tell two of one name apart,
--- and only the host knows whether such an ending is the name's own.
---@param script string
---@return string?
local function mod_name(script)
  local key = script:match("^([^/]+)/[^/]*$")
  if not (key and key:find("~%d+$")) then return key end
  return host.ask("mod_name", script) or (key:gsub("~%d+$", ""))
end

---@param written table
---@param kind string
---@param place luamino.Location
---@return luamino.Loaded
function Loader:define(written, kind, place)
  local known = self.loaded[written]
  if known then return known end
  local rules = require("engine.load.kinds." .. kind) ---@type luamino.Kind
  -- A script for a later version may well have fields that this one lacks: say that first.
  if written.requires then requires(written.requires, place:at("requires")) end
  local about_fields = rules.about and schema.join(ABOUT, rules.about) or ABOUT
  local fields = schema.join(about_fields, rules.fields, { extends = schema.reference(kind) })
  local own, about = schema.record(fields)(written, place), {}
  place:raise()
  for key in pairs(about_fields) do
    about[key], own[key] = own[key] or nil, nil
  end
  local id = place.script and place.script:match("([^/]*)%.[^./]*$") or kind
  local name = id == "main" and mod_name(place.script) or id
  -- Records know a `main.lua` that is one folder down as "main", so only its title is the mod's.
  if name == "main" and not about.title then
    about.title = mod_name((place.script:gsub("/[^/]+/", "/", 1)))
  end
  local definition = { kind = kind, id = id, name = name, place = place, about = about, own = own }
  local extends = own.extends
  own.extends = nil
  if extends then
    self.loaded[written] = false
    local _ <close> = setmetatable({}, {
      __close = function()
        self.loaded[written] = nil
      end,
    })
    definition.parent = self:resolve(extends)
  end
  definition.settings = schema.merge(definition.parent and definition.parent.settings, own)
  if rules.verify then rules.verify(definition) end
  place:raise()
  self.loaded[written] = definition
  return definition
end

--- The kind of definition that a script returns, or nil if it is a module of some other sort.
---@param script string
---@return string?
function Loader:kind_of(script)
  local written = self.run(script)
  if type(written) ~= "table" or written.kind == nil then return nil end
  local place = Location.root(script)
  return check_kind(written.kind, place:at("kind")) or place:raise()
end

--- Loads a script that has to be a definition.
---@param script string
---@return luamino.Loaded
function Loader:load(script)
  local kind, place = self:kind_of(script), Location.root(script)
  if not kind then
    place:fail('a definition ends with `return { kind = "mode", ... }` or the like')
  end
  return self:define(self.run(script), kind --[[@as string]], place)
end

--- The one script that a reference names.
---@param reference luamino.Reference
---@return string script
function Loader:find(reference)
  local kind, id, place, other = reference.kind, reference.target, reference.place, nil
  local tier, found = 0, {}
  while #found == 0 do
    tier = tier + 1
    local scripts, cause = host.ask("find", kind or "", id, place.script or "", tier)
    if not scripts and other then
      place:fail("'%s' is of kind %s, not %s", id, self:load(other).kind, kind)
    end
    if not scripts then place:fail("%s", cause) end
    for _, script in ipairs(scripts) do
      local its_kind = self:kind_of(script)
      if its_kind and its_kind == (kind or its_kind) then found[#found + 1] = script end
      if its_kind or #scripts == 1 then other = script end
    end
  end
  if #found > 1 then
    -- Say it as it was asked: in paths or in ids.
    local ending = tostring(id):find("^@") and "%0" or ""
    local names = table.concat(found, ", "):gsub("%.lua%f[,\0]", ending)
    place:fail("'%s' could be any of %s", id, names)
  end
  return found[1]
end

--- Loads what a reference stands for.
---@param reference luamino.Reference
---@return luamino.Loaded
function Loader:resolve(reference)
  local written, kind, place = reference.target, reference.kind, reference.place
  local script = type(written) == "string" and self:find(reference) or nil
  if script then written = self.run(script) end
  if self.loaded[written] == false then
    local name = script and ("'@%s'"):format(script) or "the definition"
    place:fail("this makes a cycle: %s ends up extending itself", name)
  end
  if script then return self:load(script) end
  ---@cast written table
  if written.kind ~= nil and written.kind ~= kind then
    place:at("kind"):fail('expected "%s", got %s', kind, Location.show(written.kind))
  end
  return self:define(written, kind --[[@as string]], place)
end

--- The translations of all that has been loaded, together.
---@return table<string, table<string, string>>
function Loader:translations()
  local all = {}
  for _, definition in pairs(self.loaded) do
    all = schema.merge(all, definition and definition.about.translations)
  end
  return all
end

--- Loads a definition that the player has named.
---@param kind string? any, if nil
---@param id string
---@return luamino.Loaded
function Loader:get(kind, id)
  local place = Location.root()
  return self:resolve(schema.reference(kind)(id, place) or place:raise())
end

return Loader
