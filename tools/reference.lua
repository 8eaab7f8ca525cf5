--- Writes docs/reference/reference.md from the annotations: build/tests/run-lua tools/reference.lua
local color = require("engine.color")
local system = require("luamino.system")

---@module "tools.public_types"
local parts = dofile(system.data_folder .. "/tools/public_types.lua")

local INTRODUCTION = [[
# Scripting reference

This page lists everything that a script can return, call and read. If you are new to modding, start
with [the tutorial](../modding/first-mode.md).

On a board, x runs right and y runs up, from 0 at the bottom left. A piece's states are numbered
clockwise from 0. Times are in frames. In a type, `A|B` means either, `A[]` means a list, and `?`
means that the value may be nil or left out.

[Mods](../modding/mods.md) explains ids and `extends`, [the frame](../modding/frame.md) gives the
order of steps and hooks, and [the sandbox](../modding/sandbox.md) lists what scripts have of Lua's
own library.

Every later release will keep what this page lists. Anything else that a script can reach, such as
`game.internal`, may change. The page is made from `scripts/types` by
`build/tests/run-lua tools/reference.lua`.
]]

local TITLES =
  { _G = "Functions", ["luamino.Library"] = "luamino", ["luamino.core"] = "Primitives" }

---@param name string
---@return string
local function title_of(name)
  return TITLES[name] or name:match("[^.]*$")
end

--- An annotation's words, with a link for each page of the docs that they name.
---@param text string
---@return string
local function linked(text)
  return (text:gsub("docs/(%l+)/([%l-]+%.md)", "[%2](../%1/%2)"))
end

local RECEIVERS = { _G = "", ["luamino.HeadlessGame"] = "game:", ["luamino.BotState"] = "bot:" }

--- What stands before a method's name in an example of its call.
---@param name string of the class
---@return string
local function receiver_of(name)
  return RECEIVERS[name] or title_of(name):gsub("(%l)(%u)", "%1_%2"):lower() .. ":"
end

--- A type as Markdown, with a link for each name in it.
---@param type string
---@return string
local function show(type)
  return (
    type:gsub("[|<%[%]]", "\\%0"):gsub("luamino%.%w+", function(name)
      return ("[%s](#%s)"):format(title_of(name), title_of(name):lower())
    end)
  )
end

---@param values luamino.AnnotatedValue[]
---@return string
local function list(values)
  local items = {}
  for i, value in ipairs(values) do
    local name = value.name ~= "" and ("`%s` "):format(value.name) or ""
    local text = value.text ~= "" and (" (%s)"):format(value.text) or ""
    items[i] = name .. show(value.type) .. text
  end
  return table.concat(items, ", ")
end

---@class luamino.ReferencePage
---@field lines string[]
local Page = {}
Page.__index = Page

---@param format string
function Page:add(format, ...)
  table.insert(self.lines, (format:format(...):gsub(" +$", "")))
end

---@param fields luamino.AnnotatedValue[]
function Page:fields(fields)
  if fields[1] then self:add("\n| field | type | |\n|---|---|---|") end
  for _, field in ipairs(fields) do
    local name, type = field.name, field.type
    if type:find("^fun%(self") then
      name, type = ":" .. name, type:gsub("self: [%w.]+,? ?", "")
    end
    self:add("| `%s` | %s | %s |", name, show(type), (linked(field.text):gsub("|", "\\|")))
  end
end

---@param class luamino.AnnotatedType
function Page:methods(class)
  if class.methods[1] then self:add("\n| call | takes | returns | |\n|---|---|---|---|") end
  local receiver = receiver_of(class.name)
  for _, method in ipairs(class.methods) do
    local names = {}
    for i, parameter in ipairs(method.parameters) do
      names[i] = parameter.name .. (parameter.optional and "?" or "")
    end
    local call = ("%s%s(%s)"):format(receiver, method.name, table.concat(names, ", "))
    local takes, returns = list(method.parameters), list(method.results)
    self:add("| `%s` | %s | %s | %s |", call, takes, returns, linked(method.text))
  end
end

---@param class luamino.AnnotatedType
function Page:describe(class)
  self:add("\n### %s", title_of(class.name))
  if class.text ~= "" then self:add("\n%s", linked(class.text)) end
  if class.type then self:add("\n%s", show(class.type)) end
  if class.name == "luamino.Color" then
    self:add("\nThe names are %s.", table.concat(color.names, ", "))
  end
  if class.parents[1] then
    self:add("\nIt also has the fields of %s.", show(table.concat(class.parents, " and ")))
  end
  self:fields(class.fields)
  self:methods(class)
end

---@return string
local function render()
  local page, contents = setmetatable({ lines = {} }, Page), {}
  for i, part in ipairs(parts) do
    local anchor = part.title:lower():gsub(",", ""):gsub(" ", "-")
    contents[i] = ("- [%s](#%s)"):format(part.title, anchor)
  end
  page:add("%s\n%s", INTRODUCTION, table.concat(contents, "\n"))
  for _, part in ipairs(parts) do
    page:add("\n## %s", part.title)
    for _, class in ipairs(part) do
      page:describe(class)
    end
  end
  return table.concat(page.lines, "\n") .. "\n"
end

---@param words string[] a path to write to in place of the usual one
return function(words)
  local page = render()
  local file <close> =
    assert(io.open(words[1] or system.data_folder .. "/docs/reference/reference.md", "wb"))
  assert(file:write(page))
  return 0
end
