--- The value of `--boards`: a file, or standard input, with a fumen to a line.
local fault = require("host.base.fault")
local text = require("host.base.text")

local fumen_list = {}

local MAX_FILE = 16 * 1024 * 1024

---@type luamino.Flag
fumen_list.FLAG =
  { name = "boards", value = "FILE", help = "a fumen to a line; - is standard input" }

--- Walks the lines that are neither blank nor comments, giving each one's place and text.
---@param path string
---@return fun(): string?, string
function fumen_list.lines(path)
  local name, count = path == "-" and "standard input" or path, 0
  local next_line =
    text.lines(path == "-" and text.read_input(MAX_FILE) or text.read(path, MAX_FILE))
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
