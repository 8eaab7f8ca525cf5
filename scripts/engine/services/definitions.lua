--- The entry points by which `host.catalog` reads definitions without playing them.
local Loader = require("engine.load.loader")
local schema = require("engine.util.schema")

local entries = {}

-- The catalog restores a snapshot for each definition, so what is loaded here is compiled once.
require("engine.load.kinds.mode")
require("engine.load.kinds.pieces")
require("engine.load.kinds.rotation")
require("engine.load.tests_schema")
require("engine.util.key_names")

---@param definition luamino.Loaded
---@return table
local function about(definition)
  return schema.join(definition.about, { kind = definition.kind, script = definition.place.script })
end

--- The title and the like of a script, or nil if it is a module and need not be a definition.
---@param script string
---@param required boolean
---@return table?
function entries.describe(script, required)
  local loader = Loader.new()
  return (required or loader:kind_of(script)) and about(loader:load(script)) or nil
end

--- The kind of definition that a script returns, if it returns one.
---@param script string
---@return string?
function entries.kind_of(script)
  return Loader.new():kind_of(script)
end

--- As `describe` for several scripts, which load what they share only once.
---@param scripts string[]
---@return table<string, table> by script
function entries.describe_together(scripts)
  local loader, all = Loader.new(), {}
  for _, script in ipairs(scripts) do
    all[script] = loader:kind_of(script) and about(loader:load(script)) or nil
  end
  return all
end

---@param value any
---@return any
local function plain(value)
  if type(value) ~= "table" then return value end
  if value.target and value.place then
    return type(value.target) == "string" and value.target or nil
  end
  local copy = {}
  for key, item in pairs(value) do
    if key ~= "place" then copy[key] = plain(item) end
    -- In a list, a definition that is written in place leaves no hole.
    if copy[key] == nil and math.type(key) then copy[key] = false end
  end
  return copy
end

--- A definition's title and the like, with its merged settings as far as they are plain data.
---@param kind string?
---@param id string
---@return table
function entries.read(kind, id)
  local definition = Loader.new():get(kind, id)
  return schema.join(plain(definition.settings), about(definition))
end

--- A campaign's title and the like, with its stages.
---@param id string
---@return table
function entries.campaign(id)
  local loader = Loader.new()
  local campaign = loader:get("campaign", id)
  return {
    script = campaign.place.script,
    title = campaign.about.title or campaign.name,
    description = campaign.about.description,
    stages = require("engine.game.stage").list(loader, campaign),
    translations = loader:translations(),
  }
end

return entries
