--- Parses a command's words, and describes them for `--help`. Libraries such as argparse word
--- their own help and errors, and ours say what a flag expected and what may have been meant.
local fault = require("host.base.fault")
local spelling = require("engine.util.spelling")
local text = require("host.base.text")

local arguments = {}

---@class luamino.Flag
---@field name string without the dashes
---@field help string
---@field value? string what `--help` calls its value; a flag without one is a switch
---@field parse? fun(word: string): any, string? gives the value, or nil and what was expected
---@field repeats? boolean `parse` gives a list, and the lists of repeated flags are joined

--- A parser of whole numbers in a range.
---@param low integer
---@param high integer
---@return fun(word: string): integer?, string?
function arguments.integer(low, high)
  return function(word)
    local value = word:find("^[-+]?%d+$") and tonumber(word)
    if math.type(value) == "integer" and value >= low and value <= high then
      return value --[[@as integer]]
    end
    return nil, ("a whole number from %d to %d"):format(low, high)
  end
end

--- A parser of numbers in a range.
---@param low number
---@param high number
---@return fun(word: string): number?, string?
function arguments.number(low, high)
  return function(word)
    local value = tonumber(word)
    if value and value >= low and value <= high then return value end
    return nil, ("a number from %g to %g"):format(low, high)
  end
end

--- Parses a list with commas between its items.
---@param word string
---@return string[]
function arguments.list(word)
  local items = {}
  for item in word:gmatch("[^,]+") do
    if text.trim(item) ~= "" then items[#items + 1] = text.trim(item) end
  end
  return items
end

--- Several lists of flags as one.
---@param ... luamino.Flag[]
---@return luamino.Flag[]
function arguments.join(...)
  local all = {}
  for _, flags in ipairs({ ... }) do
    table.move(flags, 1, #flags, #all + 1, all)
  end
  return all
end

--- Raises a usage fault unless a word is one of some names.
---@param noun string what one of them is called
---@param word string
---@param names string[]
---@return string word
function arguments.choose(noun, word, names)
  for _, name in ipairs(names) do
    if name == word then return word end
  end
  local hint = spelling.hint(word, names)
  if hint == "" then hint = "; there are " .. table.concat(names, ", ") end
  return fault.usage("unknown %s '%s'%s", noun, word, hint)
end

--- Raises a usage fault if more than one of these flags was given.
---@param flags table<string, any>
---@param ... string
function arguments.exclude(flags, ...)
  local given
  for _, name in ipairs({ ... }) do
    if given and flags[name] then fault.usage("give --%s or --%s, not both", given, name) end
    given = flags[name] and name or given
  end
end

--- Raises a usage fault if there are too few or too many operands.
---@param name string
---@param usage string
---@param operands string[]
---@param least integer
---@param most number
function arguments.count(name, usage, operands, least, most)
  if #operands >= least and #operands <= most then return end
  local cause = #operands < least and "an argument is missing"
    or ("'%s' is one argument too many"):format(operands[most + 1])
  fault.usage("%s\nusage: luamino %s %s", cause, name, usage)
end

---@param name string
---@param command luamino.Command
---@param word string
---@return luamino.Flag
local function find_flag(name, command, word)
  local known = {}
  for i, flag in ipairs(command.flags or {}) do
    known[i] = "--" .. flag.name
    if known[i] == word then return flag end
  end
  local hint = spelling.hint(word, known)
  if hint == "" then hint = ("; see `luamino %s --help`"):format(name) end
  return fault.usage("unknown flag '%s'%s", word, hint)
end

---@param flag luamino.Flag
---@param word string?
---@param earlier any
---@return any
local function flag_value(flag, word, earlier)
  if not flag.value then return not word or fault.usage("--%s takes no value", flag.name) end
  if not word then return fault.usage("--%s needs a value: %s", flag.name, flag.value) end
  if not flag.parse then return word end
  local value, expected = flag.parse(word)
  if value == nil then fault.usage("--%s takes %s, not '%s'", flag.name, expected, word) end
  if flag.repeats and earlier then return table.move(value, 1, #value, #earlier + 1, earlier) end
  return value
end

--- Flags come as `--name value` or `--name=value`, anywhere before a `--`.
---@param name string
---@param command luamino.Command
---@param words string[]
---@return string[] operands
---@return table<string, any> flags by name
function arguments.parse(name, command, words)
  local operands, flags, at = {}, {}, 1
  while words[at] and words[at] ~= "--" do
    local word = words[at]
    if word == "--help" or word == "-h" then return {}, { help = true } end
    if word:find("^%-.") then
      local key, value = word:match("^([^=]*)=(.*)$")
      local flag = find_flag(name, command, key or word)
      if flag.value and not value then
        at, value = at + 1, words[at + 1]
      end
      flags[flag.name] = flag_value(flag, value, flags[flag.name])
    else
      operands[#operands + 1] = word
    end
    at = at + 1
  end
  table.move(words, at + 1, #words, #operands + 1, operands)
  arguments.count(name, command.usage, operands, table.unpack(command.operands or { 0, 0 }))
  return operands, flags
end

--- What a command does, and what its first operand may be if its usage does not say.
---@param command luamino.Command
---@return string
function arguments.describe(command)
  local summary, choices = command.summary:gsub("^%l", string.upper) .. ".", command.choices
  if not choices or command.usage:find(choices[1], 1, true) then return summary end
  local operand = command.usage:match("%u+")
  return ("%s\n%s is one of %s."):format(summary, operand, table.concat(choices, ", "))
end

---@param name string
---@param command luamino.Command
---@return string
function arguments.help(name, command)
  local lines =
    { ("usage: luamino %s %s\n\n%s"):format(name, command.usage, arguments.describe(command)) }
  if command.flags then lines[2] = "" end
  for _, flag in ipairs(command.flags or {}) do
    lines[#lines + 1] = ("  --%-21s %s"):format(flag.name .. " " .. (flag.value or ""), flag.help)
  end
  return table.concat(lines, "\n")
end

return arguments
