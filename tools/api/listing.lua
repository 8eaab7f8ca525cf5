--- The public API as a list of facts, one to a line, and its comparison with the list that is kept.
local system = require("luamino.system")

local listing = {}

listing.PATH = system.data_folder .. "/tests/api/listing.txt"

--- The facts that hold now.
---@return table<string, true>
function listing.current()
  local facts = {}
  for _, source in ipairs({ "headers", "program", "scripting" }) do
    dofile(("%s/tools/api/%s.lua"):format(system.data_folder, source))(function(format, ...)
      facts[format:format(...)] = true
    end)
  end
  return facts
end

--- The facts that are promised.
---@return table<string, true>
function listing.kept()
  local facts = {}
  for line in io.lines(listing.PATH) do
    facts[line] = true
  end
  return facts
end

--- The facts of one set that another lacks, sorted.
---@param facts table<string, true>
---@param other table<string, true>
---@return string[]
function listing.difference(facts, other)
  local lines = {}
  for fact in pairs(facts) do
    if not other[fact] then lines[#lines + 1] = fact end
  end
  table.sort(lines)
  return lines
end

return listing
