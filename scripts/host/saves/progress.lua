--- Joins the progress in a file of saves to that in the records, so that neither side's is lost.
local Mod = require("host.mods.mod")
local ladder = require("host.records.ladder")
local msgpack = require("host.base.msgpack")
local progress = require("host.records.progress")
local replays = require("host.records.replays")

---@alias luamino.ProgressRow { mode: string, name: string, value: string }

--- The row that a game's value of some name was saved in: its mode's, or else a modifier's.
---@param replay luamino.Replay
---@param rows luamino.ProgressRow[] of that name
---@return luamino.ProgressRow?
local function row_of(replay, rows)
  local id, loaded, found = replay.about.id:gsub("#.*", ""), {}, {}
  for request in pairs(replay.sources) do
    local mod, path = request:match("^script\0([^/]*)/(.*)")
    if mod then loaded[("%s/%s"):format(mod, Mod.id_of(path))] = true end
  end
  for _, row in ipairs(rows) do
    local owner = row.mode:match("^([^@]*)@")
    if owner == id or owner == "luamino/" .. id then return row end
    if row.mode == id then found[1] = row end
    if loaded[owner] and not owner:find("^luamino/") then found[2] = row end
  end
  return found[1] or found[2]
end

--- Takes the values that the records lack, and the higher of two places on the ladder or of a
--- stage's stars. Returns what the records have for each of the rows that are left.
---@param query luamino.Sql
---@param rows luamino.ProgressRow[]
---@return table<luamino.ProgressRow, string>
local function take_undisputed(query, rows)
  local ours, count = {}, progress.whole_number
  for _, row in ipairs(rows) do
    local own = progress.stored(query, row.mode, row.name)
    local only_rises = row.mode == ladder.OWNER or row.name:find("^stars:")
    if not own or only_rises and count(row.value) > count(own) then
      progress.store(query, row.mode, row.name, row.value)
    elseif not only_rises then
      ours[row] = own
    end
  end
  return ours
end

--- Where both sides have changed a value, the added games are saved on top of the records' value,
--- as games that overlap are.
---@param query luamino.Sql
---@param rows luamino.ProgressRow[] the file's
---@param added integer[] the games that the file has brought, in order
return function(query, rows, added)
  local ours, by_name, is_merged = take_undisputed(query, rows), {}, {}
  for _, row in ipairs(rows) do
    by_name[row.name] = by_name[row.name] or {}
    table.insert(by_name[row.name], row)
  end
  for _, game in ipairs(next(ours) and added or {}) do
    local replay = replays.get(query, game)
    local before, owners = replay and replay.setup.progress or {}, {}
    local after = replay and replay.result and progress.counts(replay) and replay.result.progress
    ---@cast replay luamino.Replay
    for name, value in pairs(after or {}) do
      local row = value ~= before[name] and row_of(replay, by_name[name] or {})
      if row and ours[row] then
        -- If the file's games began from the value that is here, the file's has all of both.
        if is_merged[row] or msgpack.decode(ours[row]) ~= before[name] then
          owners[name], is_merged[row] = row.mode, true
        else
          ours[row] = nil
          progress.store(query, row.mode, row.name, row.value)
        end
      end
    end
    local ledger = { mode = select(2, next(owners)), owners = owners }
    local settlement = next(owners) and progress.settle(query, replay, ledger)
    if settlement then
      settlement.write(settlement.start and progress.replay_from(replay, settlement.start))
    end
  end
end
