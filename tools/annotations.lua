--- Reads the LuaLS annotations of the scripting API: as much of their syntax as we write.
local files = require("luamino.files")
local system = require("luamino.system")

local annotations = {}

---@class luamino.AnnotatedValue
---@field name string
---@field type string
---@field text string
---@field optional boolean?
---@field internal boolean? its words start with "internal": it is no part of the API

---@class luamino.AnnotatedFunction
---@field name string
---@field text string
---@field parameters luamino.AnnotatedValue[]
---@field results luamino.AnnotatedValue[]

--- A class, or with `type`, an alias.
---@class luamino.AnnotatedType
---@field name string
---@field text string
---@field type string?
---@field parents string[]
---@field fields luamino.AnnotatedValue[]
---@field methods luamino.AnnotatedFunction[]

--- Splits a type from the words after it. Outside brackets, a space ends it, unless it follows the
--- colon before a function's results or a comma among them.
---@param line string
---@return string type
---@return string text
local function split_type(line)
  local depth = 0
  for at, character in line:gmatch("()(.)") do
    if character:find("[%(%[{<]") then depth = depth + 1 end
    if character:find("[%)%]}>]") then depth = depth - 1 end
    if character == " " and depth == 0 and not line:sub(at - 1, at - 1):find("[:,]") then
      return line:sub(1, at - 1), line:sub(at + 1)
    end
  end
  return line, ""
end

---@param line string a name, a type and any words
---@param above? string a comment on the lines before
---@return luamino.AnnotatedValue
local function named_value(line, above)
  local name, mark, rest = line:match("^([^%s?]+)(%??) (.*)$")
  local type, text = split_type(rest)
  local optional = mark == "?" or type:find("^[^(]*%?$") ~= nil
  if text == "" then text = above or "" end
  local internal = text:find("^internal") ~= nil
  return { name = name, type = type, text = text, optional = optional, internal = internal }
end

---@param path string
---@param types table<string, luamino.AnnotatedType>
local function read_file(path, types)
  local comment, parameters, results, class, owners = {}, {}, {}, nil, { [""] = types._G }
  for line in io.lines(path) do
    local tag, rest = line:match("^%-%-%-@(%l+) (.*)")
    local owner, name = line:match("^function (%u?%w-):?(%l[%l_]*)%(")
    local text = table.concat(comment, " ")
    if tag == "class" or tag == "alias" then
      name, rest = rest:match("^([%w.]+):? ?(.*)")
      class = types[name] or { name = name, text = text, parents = {}, fields = {}, methods = {} }
      class.type, types[name] = tag == "alias" and split_type(rest) or nil, class
      for parent in (tag == "class" and rest or ""):gmatch("[%w.]+") do
        table.insert(class.parents, parent)
      end
    elseif tag == "field" then
      table.insert(assert(class).fields, named_value(rest, text))
    elseif tag == "param" then
      table.insert(parameters, named_value(rest))
    elseif tag == "return" then
      local type, words = split_type(rest)
      name, words = words:match("^(%S*) ?(.*)")
      table.insert(results, { name = name, type = type, text = words })
    elseif name and owners[owner] then
      local method = { name = name, text = text, parameters = parameters, results = results }
      table.insert(owners[owner].methods, method)
    elseif line:find("^local %u%w* = {}") then
      owners[line:match("%u%w*")] = class
    end
    if line:find("^%-%-%- ") then
      table.insert(comment, line:sub(5))
    elseif tag ~= "param" and tag ~= "return" then
      comment, parameters, results = {}, {}, {}
    end
  end
end

--- Every class and alias by name. Global functions are the methods of "_G".
---@return table<string, luamino.AnnotatedType>
function annotations.read()
  local scripts = system.data_folder .. "/scripts"
  local types = { _G = { name = "_G", text = "", parents = {}, fields = {}, methods = {} } }
  for _, name in ipairs(assert(files.list(scripts .. "/types"))) do
    read_file(scripts .. "/types/" .. name, types)
  end
  for _, name in ipairs({ "engine/color.lua", "engine/styles.lua", "module.lua" }) do
    read_file(scripts .. "/" .. name, types)
  end
  return types
end

--- The class of each kind of definition, by the kind's name.
---@param types table<string, luamino.AnnotatedType>
---@return table<string, luamino.AnnotatedType>
function annotations.kinds(types)
  local kinds = {}
  for _, class in pairs(types) do
    for _, field in ipairs(class.fields) do
      local kind = field.name == "kind" and field.type:match('^"(%l+)"$')
      if kind then kinds[kind] = class end
    end
  end
  return kinds
end

return annotations
