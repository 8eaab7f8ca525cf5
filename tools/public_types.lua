--- Which of the annotated types are public, in the parts and the order of the reference.
local system = require("luamino.system")

---@module "tools.annotations"
local annotations = dofile(system.data_folder .. "/tools/annotations.lua")

--- Each part has these types, and then those that they mention and no part has listed.
local PARTS = {
  { "Definitions", "Definition" },
  { "Modes and modifiers", "Mode", "Modifier", "ModeSettings", "ModeHooks" },
  { "Pieces, rotation, dealing and scoring", "Pieces", "Rotation", "Randomizer", "Scoring" },
  { "The game", "Game", "Board", "Piece", "Lock", "Clear", "TurnMade", "Random" },
  { "Drawing", "Canvas" },
  { "Globals", "_G", "Library" },
  { "Matches", "Match" },
  { "Bots", "Bot" },
  { "Campaigns", "Campaign" },
  { "Themes and screens", "Theme", "ScreenDefinition" },
  { "Music", "Music" },
  { "Scenes", "SceneDefinition", "Component", "Scene", "SceneBoard", "SceneView", "SceneEvent" },
  { "The Lua module", "Module", "HeadlessGame", "core" },
}

---@class luamino.PublicPart
---@field title string
---@field [integer] luamino.AnnotatedType without its internal fields

--- Drops a class's internal fields, and gives the text of every type that the rest mention.
---@param class luamino.AnnotatedType
---@return string
local function publish(class)
  local mentions, fields = { class.type }, {}
  table.insert(mentions, table.concat(class.parents, " "))
  for _, field in ipairs(class.fields) do
    if not field.internal then
      table.insert(fields, field)
      table.insert(mentions, field.type)
    end
  end
  class.fields = fields
  for _, method in ipairs(class.methods) do
    for _, values in ipairs({ method.parameters, method.results }) do
      for _, value in ipairs(values) do
        table.insert(mentions, value.type)
      end
    end
  end
  return table.concat(mentions, " ")
end

local types, parts, listed = annotations.read(), {}, {}

---@param part luamino.PublicPart
---@param name string
local function add(part, name)
  if not listed[name] then
    table.insert(part, types[name] or error(name .. " has no annotations"))
  end
  listed[name] = true
end

for i, roots in ipairs(PARTS) do
  parts[i] = { title = roots[1] }
  for k = 2, #roots do
    add(parts[i], roots[k] == "_G" and "_G" or "luamino." .. roots[k])
  end
end
for kind, class in pairs(annotations.kinds(types)) do
  assert(listed[class.name], "no part of the reference has the kind " .. kind)
end
for _, part in ipairs(parts) do
  for _, class in ipairs(part) do
    for name in publish(class):gmatch("luamino%.%w+") do
      add(part, name)
    end
  end
end

---@type luamino.PublicPart[]
return parts
