--- The text of a settings file, which can be changed a line at a time and leaves the rest as it is.
local text = require("host.base.text")

local BOM = "\xef\xbb\xbf"

--- A line of the form `name = value  # comment`. Blank lines and comments have no `name`.
---@class luamino.SettingLine
---@field text string
---@field name string? in lower case
---@field value string?
---@field comment string? with the space before it
---@field malformed boolean?

---@class luamino.SettingsDocument
---@field lines luamino.SettingLine[]
---@field private start string
---@field private line_end string
local Document = {}
Document.__index = Document

---@param line string
---@return luamino.SettingLine
local function parse(line)
  local body = text.trim(line)
  if body == "" or body:find("^[#;]") then return { text = line } end
  local comment_at = body:find("%f[%s]%s+#") or #body + 1
  local name, value = body:sub(1, comment_at - 1):match("^([^=]+)=(.*)")
  if not name then return { text = line, malformed = true } end
  value = text.trim(value)
  return {
    text = line,
    name = text.trim(name):lower(),
    value = value:match('^"(.*)"$')
      or value:match("^'(.*)'$")
      or value:match("^“(.*)”$")
      or value,
    comment = body:sub(comment_at),
  }
end

---@param bytes string that `text.decode` accepts
---@return luamino.SettingsDocument
function Document.new(bytes)
  local lines = {}
  for line in assert(text.decode(bytes)):gmatch("[^\n]*") do
    lines[#lines + 1] = parse(line)
  end
  if lines[#lines].text == "" then lines[#lines] = nil end
  return setmetatable({
    lines = lines,
    start = bytes:sub(1, 3) == BOM and BOM or "",
    line_end = bytes:find("\r\n", 1, true) and "\r\n" or "\n",
  }, Document)
end

--- Gives `name` a value: on the last line that sets it, else below a comment that shows it, else
--- at the end.
---@param name string
---@param value string
function Document:set(name, value)
  local at, setting = #self.lines + 1, name .. " = " .. value
  for i = #self.lines, 1, -1 do
    local line = self.lines[i]
    if line.name == name then
      self.lines[i] = parse(setting .. line.comment)
      return
    end
    if line.text:match("^# (%S+) =") == name then at = i + 1 end
  end
  table.insert(self.lines, at, parse(setting))
end

--- Takes out the lines that set `name`, but not their comments.
---@param name string
function Document:remove(name)
  for i = #self.lines, 1, -1 do
    local line = self.lines[i]
    if line.name == name then
      table.remove(self.lines, i)
      if line.comment ~= "" then table.insert(self.lines, i, parse(text.trim(line.comment))) end
    end
  end
end

---@return string
function Document:bytes()
  local parts = { self.start }
  for i, line in ipairs(self.lines) do
    parts[i + 1] = line.text .. self.line_end
  end
  return table.concat(parts)
end

return Document
