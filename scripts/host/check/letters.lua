--- Warns of a letter in one of a definition's boards that stands for more than one cell.
local place = require("host.check.place")

local SHARED = "%s: warning: several cells have the letter '%s', and a board can mean only one of "
  .. "them; give each its own"

---@param subject luamino.Subject
---@param session luamino.Session of a game with it
---@param report luamino.Report
return function(subject, session, report)
  local shared = session:call("shared_letters")
  local function check(rows, path)
    for letter in table.concat(type(rows) == "table" and rows or {}):gmatch(".") do
      if shared[letter] then report:warn(SHARED:format(place(subject.script, path), letter)) end
      shared[letter] = nil
    end
  end
  check(session:call("first_board"), { "start", "board" })
  for i, test in ipairs(subject.tests or {}) do
    check(test.board, { "tests", i, "board" })
  end
end
