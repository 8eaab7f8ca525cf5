--- A fingerprint of what the hash of a match leaves out: timers, held keys and `vars`. Machines
--- that play one match online compare it. Taking it runs no script and changes nothing.
local core = require("luamino.core")
local plain = require("engine.game.events").plain

-- stylua: ignore
local TIMES = {
  "wait_due", "repeat_due", "fall_due", "lock_due", "timer_due", "frame_due", "end_due",
}

---@param value any plain data
---@param parts string[]
local function write(value, parts)
  if type(value) ~= "table" then
    parts[#parts + 1] = value ~= value and "nan" or ("%q"):format(value)
    return
  end
  for key, item in pairs(value) do
    write(key, parts)
    write(item, parts)
  end
  parts[#parts + 1] = "}"
end

---@param value any which scripts have had
---@param parts string[]
local function write_table(value, parts)
  write(type(value) == "table" and plain(value), parts)
end

---@param referee luamino.Referee
---@return integer
return function(referee)
  local match = referee.match
  local parts = { referee.origin, referee.own_due }
  write_table(rawget(match, "vars"), parts)
  for _, player in ipairs(match.players) do
    local run = player.game.internal
    for _, name in ipairs(TIMES) do
      parts[#parts + 1] = run[name]
    end
    for _, timer in ipairs(run.timers) do
      parts[#parts + 1] = timer.due
    end
    local target = rawget(player, "target")
    if type(target) == "table" then write(rawget(target, "number"), parts) end
    write_table(rawget(run.values, "down"), parts)
    write_table(rawget(run.values, "vars"), parts)
    write_table(rawget(player, "vars"), parts)
  end
  return core.hash(table.concat(parts, " "))
end
