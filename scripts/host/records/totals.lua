--- How much the player has played, in all and by category and day. Bots' games are left out.
local database = require("host.records.database")

local totals = {}

---@class luamino.Totals
---@field games integer
---@field seconds number
---@field pieces integer
---@field lines integer

---@class luamino.CategoryTotals: luamino.Totals
---@field id integer
---@field rules string
---@field mode string
---@field title string
---@field variant string

---@class luamino.DayTotals: luamino.Totals
---@field speed number? pieces a second, outside matches, which count only their last round

local SUMS = [[count(*) AS games, total(g.seconds) AS seconds,
  CAST(total(g.pieces) AS INTEGER) AS pieces, CAST(total(g.lines) AS INTEGER) AS lines]]
local BY_PLAYER = "instr(' ' || g.marks || ' ', ' bot ') = 0 AND instr(g.marks, 'watched') = 0"

--- The one played last comes first.
---@return luamino.CategoryTotals[]
function totals.by_category()
  local sql = [[SELECT c.id, c.rules, c.mode, c.title, c.variant, %s
    FROM games g JOIN categories c ON c.id = g.category WHERE %s
    GROUP BY c.id ORDER BY max(g.id) DESC]]
  return database.read(function(query)
    return query(sql:format(SUMS, BY_PLAYER))
  end) or {}
end

--- The last days by the local calendar, oldest first, and how many days in a row have been played.
--- A run of days lasts while today may yet be played.
---@param count integer
---@param now integer seconds since 1970
---@return luamino.DayTotals[] days
---@return integer streak
function totals.by_day(count, now)
  local sql = [[SELECT %s, CAST(julianday(?, 'unixepoch', 'localtime', 'start of day')
      - julianday(g.played_at, 'unixepoch', 'localtime', 'start of day') AS INTEGER) AS age,
    total(g.pieces) FILTER (WHERE instr(g.marks, 'match') = 0)
      / total(g.seconds) FILTER (WHERE instr(g.marks, 'match') = 0) AS speed
    FROM games g WHERE %s GROUP BY age HAVING age IS NOT NULL]]
  local rows = database.read(function(query)
    return query(sql:format(SUMS, BY_PLAYER), now)
  end)
  local by_age, days, streak = {}, {}, 0
  for _, row in ipairs(rows or {}) do
    by_age[row.age] = row
  end
  for index = 1, count do
    days[index] = by_age[count - index] or { games = 0, seconds = 0, pieces = 0, lines = 0 }
  end
  while by_age[streak + (by_age[0] and 0 or 1)] do
    streak = streak + 1
  end
  return days, streak
end

return totals
