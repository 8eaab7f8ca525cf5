--- Advice to add to Lua's own words for the mistakes that newcomers make most.

--- The usual names of objects whose methods need a colon.
local DOTTED = { "game", "board", "canvas", "random", "shape" }

local QUOTE, SPACE = "a curly quote; write a straight one", "a special space; write a plain one"

--- What web pages, word processors and input methods put into code, and is hard to see there.
local STRAYS = {
  ["\u{a0}"] = SPACE,
  ["\u{200b}"] = "a zero-width space; delete it",
  ["\u{3000}"] = SPACE,
  ["\u{2018}"] = QUOTE,
  ["\u{2019}"] = QUOTE,
  ["\u{201c}"] = QUOTE,
  ["\u{201d}"] = QUOTE,
}

--- Lua names a character that it does not know by its first byte alone.
---@param message string
---@param line string
---@return string?
local function stray_character(message, line)
  local byte = tonumber(message:match("near '<\\(%d+)>'$") or "")
  local code = line:gsub('"[^"]*"', ""):gsub("'[^']*'", "")
  local character = byte and byte > 127 and code:match(string.char(byte) .. "[\x80-\xbf]*")
  if not (character and utf8.len(character) == 1) then return nil end
  local advice = STRAYS[character] or ("'%s', which Lua allows only in text"):format(character)
  return ("; that is U+%04X, %s"):format(utf8.codepoint(character), advice)
end

---@param message string
---@param line string the source of the line at fault
---@return string hint to append; "" if there is none
return function(message, line)
  -- A long line is given in part, so its last character may be cut.
  if line:find("\0", 1, true) or not utf8.len((line:gsub("[\x80-\xff]+$", ""))) then
    return "; this line is not UTF-8, so save the file as that"
  end
  local stray = stray_character(message, line)
  if stray then return stray end
  for _, object in ipairs(DOTTED) do
    local method = line:match("%f[%w_]" .. object .. "%.([%a_]+)%s*%(")
    if method then return ("; write %s:%s(...), with a colon"):format(object, method) end
  end
  local absent = message:match("nil value %(global '(%a+)'%)$")
  if absent then return ("; scripts run in a sandbox, which has no `%s`"):format(absent) end
  if message:find("to 'set' (number expected, got string)", 1, true) and line:find("board:set") then
    return '; a cell is a number, as from luamino.cell({ color = "red" })'
  end
  return ""
end
