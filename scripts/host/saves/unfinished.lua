--- The games that wait to be continued, in a file of saves.
local core = require("luamino.core")
local database = require("host.records.database")
local fault = require("host.base.fault")
local files = require("luamino.files")
local journals = require("host.records.journals")
local validate = require("host.base.validate")

local unfinished = {}

unfinished.validator = validate.map(validate.type("string"))

--- A name starts with a time, a count and a random number.
local STEM = "^%d+%-%d+%-%d+%-%x+"

---@return table<string, string> bytes of each journal, by its game's name
function unfinished.export()
  return journals.contents()
end

---@param name string
---@return boolean
local function is_recorded(name)
  return database.read(function(query)
    return query("SELECT 1 FROM games WHERE name = ?", name)[1]
  end) ~= nil
end

--- A game may be continued on both sides, and the records keep one game of each name. So the copy
--- gets a name of its own, which is the same at each import.
---@param saved table<string, string>
---@param problems string[] gains the games that are damaged
---@return integer added
function unfinished.import(saved, problems)
  local is_here, added = {}, 0
  for _, bytes in pairs(journals.contents()) do
    is_here[bytes] = true
  end
  for name, bytes in pairs(saved) do
    local stem = name:sub(1, 60):match(STEM) or "0-0-0-0"
    local own = ("%s-%x"):format(stem, core.hash(bytes))
    local is_known = is_here[bytes] or is_recorded(name) or is_recorded(own)
    if not (is_known or files.info(journals.path(own))) then
      local ok, problem = fault.catch(journals.add, own, bytes, stem)
      if not ok then
        table.insert(problems, "an unfinished game was left out: " .. problem.message)
      end
      added = added + (ok and 1 or 0)
    end
  end
  return added
end

return unfinished
