--- Writes docs/reference.md from the annotations: build/tests/run-lua tools/reference.lua
local color = require("engine.color")
local system = require("luamino.system")

---@module "tools.annotations"
local annotations = dofile(system.data_folder .. "/tools/annotations.lua")

local INTRODUCTION = [[
# Scripting reference

Everything that a script can return, call and read. x runs right and y runs up, from 0 at the bottom
left. States count clockwise from 0. Times are in frames. A setting's default follows the semicolon
in its description.

[Mods](mods.md) explains ids and `extends`, [the frame](frame.md) gives the order of steps and
hooks, and [the sandbox](sandbox.md) lists what scripts have of Lua's own library.

This page is made from `scripts/types` by `build/tests/run-lua tools/reference.lua`.
]]

--- Each part has these types, and then those that they mention and no part has listed.
local PARTS = {
  { "Definitions", "Definition" },
  { "Modes and modifiers", "Mode", "Modifier", "ModeSettings", "ModeHooks" },
  { "Pieces, rotation, dealing and scoring", "Pieces", "Rotation", "Randomizer", "Scoring" },
  { "The game", "Game", "Board", "Piece", "Lock", "Clear", "TurnMade", "Canvas", "Random" },
  { "Globals", "_G", "Library" },
  { "Matches", "Match" },
  { "Bots", "Bot" },
  { "Themes and screens", "Theme", "ScreenDefinition" },
}

--- Fields that only the engine has a use for.
local PRIVATE = { internal = true, clock = true, steering = true }

local TITLES = { _G = "Functions", ["luamino.Library"] = "luamino" }

---@param name string
---@return string
local function title_of(name)
  return TITLES[name] or name:match("[^.]*$")
end

---@class luamino.ReferencePage
---@field types table<string, luamino.AnnotatedType>
---@field lines string[]
---@field listed table<string, true>
---@field waiting string[] the types that this part has yet to describe
local Page = {}
Page.__index = Page

---@param format string
function Page:add(format, ...)
  table.insert(self.lines, (format:format(...):gsub(" +$", "")))
end

--- A type as Markdown, with a link for each name in it.
---@param type string
---@return string
function Page:show(type)
  return (
    type:gsub("[|<%[%]]", "\\%0"):gsub("luamino%.%w+", function(name)
      assert(self.types[name], name .. " has no annotations")
      if not self.listed[name] then table.insert(self.waiting, name) end
      self.listed[name] = true
      return ("[%s](#%s)"):format(title_of(name), title_of(name):lower())
    end)
  )
end

---@param values luamino.AnnotatedValue[]
---@return string
function Page:list(values)
  local items = {}
  for i, value in ipairs(values) do
    local name = value.name ~= "" and ("`%s` "):format(value.name) or ""
    local text = value.text ~= "" and (" (%s)"):format(value.text) or ""
    items[i] = name .. self:show(value.type) .. text
  end
  return table.concat(items, ", ")
end

---@param fields luamino.AnnotatedValue[]
function Page:fields(fields)
  if fields[1] then self:add("\n| field | type | |\n|---|---|---|") end
  for _, field in ipairs(fields) do
    if not PRIVATE[field.name] then
      local type = field.type:gsub("self: [%w.]+,? ?", "")
      local name = field.type:find("^fun%(self") and ":" .. field.name or field.name
      self:add("| `%s` | %s | %s |", name, self:show(type), (field.text:gsub("|", "\\|")))
    end
  end
end

---@param class luamino.AnnotatedType
function Page:methods(class)
  if class.methods[1] then self:add("\n| call | takes | returns | |\n|---|---|---|---|") end
  local receiver = class.name == "_G" and "" or title_of(class.name):lower() .. ":"
  for _, method in ipairs(class.methods) do
    local names = {}
    for i, parameter in ipairs(method.parameters) do
      names[i] = parameter.name .. (parameter.optional and "?" or "")
    end
    local call = ("%s%s(%s)"):format(receiver, method.name, table.concat(names, ", "))
    local takes, returns = self:list(method.parameters), self:list(method.results)
    self:add("| `%s` | %s | %s | %s |", call, takes, returns, method.text)
  end
end

---@param class luamino.AnnotatedType
function Page:describe(class)
  self:add("\n### %s", title_of(class.name))
  if class.text ~= "" then self:add("\n%s", class.text) end
  if class.type then self:add("\n%s", self:show(class.type)) end
  if class.name == "luamino.Color" then
    self:add("\nThe names are %s.", table.concat(color.names, ", "))
  end
  if class.parents[1] then
    self:add("\nIt also has the fields of %s.", self:show(table.concat(class.parents, " and ")))
  end
  self:fields(class.fields)
  self:methods(class)
end

---@return string
local function render()
  local page = setmetatable({ types = annotations.read(), lines = {}, listed = {} }, Page)
  local contents, roots = {}, {}
  for i, part in ipairs(PARTS) do
    contents[i] = ("- [%s](#%s)"):format(part[1], (part[1]:lower():gsub(",", ""):gsub(" ", "-")))
    roots[i] = {}
    for k = 2, #part do
      roots[i][k - 1] = part[k] == "_G" and "_G" or "luamino." .. part[k]
      page.listed[roots[i][k - 1]] = true
    end
  end
  for kind, class in pairs(annotations.kinds(page.types)) do
    assert(page.listed[class.name], "no part of the reference has the kind " .. kind)
  end
  page:add("%s\n%s", INTRODUCTION, table.concat(contents, "\n"))
  for i, part in ipairs(PARTS) do
    page:add("\n## %s", part[1])
    page.waiting = roots[i]
    for _, name in ipairs(page.waiting) do
      page:describe(assert(page.types[name], name))
    end
  end
  return table.concat(page.lines, "\n") .. "\n"
end

---@param words string[] a path to write to in place of the usual one
return function(words)
  local page = render()
  local file <close> = assert(io.open(words[1] or system.data_folder .. "/docs/reference.md", "wb"))
  assert(file:write(page))
  return 0
end
