--- The value of `--boards`: a file, or standard input, with a fumen to a line.
local fault = require("host.base.fault")
local text = require("host.base.text")

local fumen_list = {}

local MAX_FILE = 16 * 1024 * 1024

---@type luamino.Flag
fumen_list.FLAG =
  { name = "boards", value = "FILE", help = "a fumen to a line; - is standard input" }

---@return string
local function read_input()
  local bytes = io.stdin:read(MAX_FILE + 1) or ""
  if #bytes > MAX_FILE then
    fault.usage("standard input: it is over the limit of %d KB", MAX_FILE // 1024)
  end
  return fault.check("standard input", text.decode(bytes))
end

--- Walks the lines that are neither blank nor comments, giving each one's place and text.
---@param path string
---@return fun(): string?, string
function fumen_list.lines(path)
  local name, count = path == "-" and "standard input" or path, 0
  local next_line = text.lines(path == "-" and read_input() or text.read(path, MAX_FILE))
  return function()
    for number, line in next_line do
      if not line:find("^#") then
        count = count + 1
        return ("%s:%d"):format(name, number), line
      end
    end
    return count == 0 and fault.usage("%s: there is no fumen", name) or nil, ""
  end
end

return fumen_list
