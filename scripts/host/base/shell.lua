--- Words and paths as users type them in their system's shell.
local system = require("luamino.system")

local shell = {}

--- The program takes the quotes off. Within them cmd.exe would still act on "%", and would lose its
--- place at a quote, so a word with either has all that is special escaped by "^".
---@param word string
---@return string
local function for_cmd(word)
  if word:find("^[%w_./+-]+$") then return word end
  local quoted = '"' .. word:gsub('(\\*)"', '%1%1\\"'):gsub("\\+$", "%0%0") .. '"'
  return word:find('["%%]') and quoted:gsub('["%%^&|<>()]', "^%0") or quoted
end

--- A word as it must be typed in the system's shell.
---@param word string
---@return string
function shell.quote(word)
  if system.os == "windows" then return for_cmd(word) end
  if word:find("^[%w_./,=+@:-]+$") then return word end
  if word:find("^[%w_ ]*$") then return '"' .. word .. '"' end
  return "'" .. word:gsub("'", "'\\''") .. "'"
end

--- A path that the user gave, with "/" between its parts on every system.
---@param path string
---@return string
function shell.with_slashes(path)
  return system.os == "windows" and path:gsub("\\", "/") or path
end

return shell
