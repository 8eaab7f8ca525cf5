--- `luamino records`: the results of past games, as a table, JSON or CSV.
local arguments = require("cli.flags.arguments")
local csv = require("host.base.csv")
local fault = require("host.base.fault")
local json = require("host.base.json")
local records = require("host.records")
local spelling = require("engine.util.spelling")
local text = require("host.base.text")
local unicode = require("luamino.unicode")

--- The records are not locked between batches, so a slow reader of the output holds up no game.
local BATCH = 1000

-- stylua: ignore
local COLUMNS = {
  "id", "played_at", "mode", "title", "variant", "status", "seconds", "score", "lines", "level",
  "pieces", "seed", "marks", "best",
}
local game_object = json.object(COLUMNS)

---@param game luamino.Record
---@return table<string, any>
local function exported(game)
  local row = {}
  for _, column in ipairs(COLUMNS) do
    row[column] = game[column]
  end
  row.played_at = os.date("!%Y-%m-%dT%H:%M:%SZ", game.played_at)
  row.seconds = math.floor(game.seconds * 1000 + 0.5) / 1000
  return row
end

---@class luamino.RecordLayout
---@field head string
---@field row fun(game: luamino.Record): string
---@field between string
---@field foot string

---@type table<string, luamino.RecordLayout>
local layouts = {}

layouts.json = {
  head = "[",
  row = function(game)
    local row = exported(game)
    row.marks = arguments.list((game.marks:gsub(" ", ",")))
    return json.encode(game_object(row))
  end,
  between = ",\n",
  foot = "]\n",
}

layouts.csv = {
  head = csv.row(COLUMNS),
  row = function(game)
    local row, fields = exported(game), {}
    for i, column in ipairs(COLUMNS) do
      fields[i] = row[column] == nil and json.null or row[column]
    end
    return csv.row(fields)
  end,
  between = "",
  foot = "",
}

local LINE = "%6s  %-16s  %-6s  %10s  %9s  %5s  %s\n"

layouts.table = {
  head = LINE:format("GAME", "PLAYED", "RESULT", "TIME", "SCORE", "LINES", "MODE"),
  row = function(game)
    local milliseconds = math.floor(math.max(game.seconds, 0) * 1000 + 0.5)
    local time = ("%.0f:%06.3f"):format(milliseconds // 60000, milliseconds % 60000 / 1000)
    local note = game.best and "best" or game.marks
    local rules = game.mode
      .. (game.variant ~= "" and " " .. game.variant or "")
      .. (note ~= "" and (" (%s)"):format(note) or "")
    local date = os.date("%Y-%m-%d %H:%M", game.played_at)
    rules = text.printable(rules):gsub("%c", " ")
    return LINE:format(game.id, date, game.status, time, json.encode(game.score), game.lines, rules)
  end,
  between = "",
  foot = "",
}

--- The recorded mode that an id means. The mod may be gone, so only the records are asked.
---@param id string
---@return string
local function recorded_mode(id)
  local found = {}
  for _, mode in ipairs(records.modes()) do
    if mode == id:gsub("^luamino/", "") then return mode end
    if
      unicode.fold(mode:match("^[^/]*/(.*)") or mode) == unicode.fold(id) or mode == id .. "/main"
    then
      found[#found + 1] = mode
    end
  end
  if found[2] then fault.usage("'%s' could be any of %s", id, table.concat(found, ", ")) end
  return found[1] or id
end

---@param filter luamino.RecordFilter
local function warn_of_none(filter)
  local mode = filter.mode
  local hint = mode and not filter.best and spelling.hint(mode, records.modes()) or ""
  local what = (filter.best and "bests" or "games") .. (mode and (" of '%s'"):format(mode) or "")
  text.warn(("No %s are recorded%s"):format(what, hint ~= "" and hint or "."))
end

---@param layout luamino.RecordLayout
---@param filter luamino.RecordFilter
local function list(layout, filter)
  local games, between = records.games(filter), ""
  if layout == layouts.table and not games[1] then return warn_of_none(filter) end
  io.stdout:write(layout.head)
  while games[1] do
    for _, game in ipairs(games) do
      io.stdout:write(between, layout.row(game))
      between = layout.between
    end
    filter.after = games[#games].id
    games = filter.newest and {} or records.games(filter)
  end
  io.stdout:write(layout.foot)
end

---@type luamino.Command
return {
  summary = "lists the results of your games",
  usage = "[MODE] [--best] [--last N] [--json | --csv]",
  operands = { 0, 1 },
  flags = {
    { name = "best", help = "only personal bests" },
    { name = "last", value = "N", parse = arguments.integer(1, 100000), help = "only the last N" },
    { name = "json", help = "prints a JSON list" },
    { name = "csv", help = "prints CSV, for a spreadsheet" },
  },
  run = function(operands, flags)
    arguments.exclude(flags, "json", "csv")
    list(layouts[flags.json and "json" or flags.csv and "csv" or "table"], {
      mode = operands[1] and recorded_mode(operands[1]),
      best = flags.best,
      count = flags.last or BATCH,
      newest = flags.last ~= nil,
    })
  end,
}
