--- Turns a player's choices into the script of a mode. A custom game is played from that script, so
--- the mod that is saved is the game that was tried.
local catalog = require("host.catalog")
local fault = require("host.base.fault")
local mods = require("host.mods")
local mods_folder = require("host.editors.mods_folder")
local reserved_ids = require("host.mods.reserved_ids")
local write_lua = require("host.editors.write_lua")

local custom = {}

--- What is left out stays as the mode has it. Definitions are named as `custom.id_of` does.
---@class luamino.CustomChoices
---@field mode string
---@field with table<string, boolean> modifiers
---@field pieces? string
---@field rotation? string
---@field randomizer? string
---@field scoring? string
---@field width? integer
---@field height? integer
---@field goal? string one of `custom.GOALS`
---@field gravity? string one of `custom.GRAVITIES`
---@field lock? number
---@field previews? integer
---@field hold? boolean
---@field ghost? boolean

-- stylua: ignore
custom.GOALS = {
  "none", "20 lines", "40 lines", "100 lines", "150 lines", "2 minutes", "5 minutes", "10 minutes",
}

--- Rows a frame, as they are written in the script.
custom.GRAVITIES = { "0", "1 / 60", "1 / 30", "1 / 10", "1 / 4", "1", "5", "20" }

--- An id that will mean this definition whatever else is installed later.
---@param listing luamino.Listing
---@return string
function custom.id_of(listing)
  if not listing.shipped then return listing.script:sub(1, -5) end
  local id = listing.id:match("[^/]*$")
  return reserved_ids.has(listing.kind, id) and id or "luamino/" .. id
end

--- A list replaces the one that it inherits, so the mode's own modifiers come along. Raises
--- a fault if one of those has no id by which it could.
---@param base table
---@param chosen table<string, boolean>
---@return string[]?
local function modifiers(base, chosen)
  local own, added, listed = {}, {}, {}
  for i, id in ipairs(base.with or {}) do
    local sibling = id and base.script:match("^[^/]*/") .. id
    local is_sibling = id and fault.catch(catalog.load, "modifier", sibling)
    local is_reserved = id and base.script:find("^luamino/") and reserved_ids.has("modifier", id)
    own[i] = is_sibling and not is_reserved and sibling or id
    listed[own[i]] = true
  end
  for id, on in pairs(chosen) do
    if on and not listed[id] then added[#added + 1] = id end
  end
  if added[1] and listed[false] then
    fault.usage(
      "%s writes a modifier in place, so no other can be added; give that one a file of its own",
      mods.show(base.script)
    )
  end
  table.sort(added)
  return added[1] and table.move(added, 1, #added, #own + 1, own)
end

--- A goal merges with the one that it inherits, so the rest of that is switched off.
---@param base table
---@param goal string?
---@return table|false|nil goal
---@return string? rank
local function goal_of(base, goal)
  if not goal then return nil end
  if goal == "none" then return false, base.rank == "time" and "score" or nil end
  local count, unit = goal:match("^(%d+) (%a+)$")
  local rate = (base.timing or {}).rate or 60
  local frames = ("%s * 60 * %s"):format(count, rate)
  if rate % 1 ~= 0 then frames = ("math.floor(%s)"):format(frames) end
  local fields =
    { unit == "lines" and { "lines", tonumber(count) } or { "frames", write_lua.code(frames) } }
  for _, name in ipairs({ "lines", "score", "pieces", "level", "frames" }) do
    if (base.goal or {})[name] and name ~= fields[1][1] then
      table.insert(fields, { name, false })
    end
  end
  return write_lua.record(fields), unit == "minutes" and base.rank == "time" and "score" or nil
end

--- Raises a fault if the mode cannot be loaded.
---@param choices luamino.CustomChoices
---@param title string
---@return string script
function custom.script(choices, title)
  local base = catalog.load("mode", choices.mode)
  local goal, rank = goal_of(base, choices.goal)
  local size = write_lua.record({ { "width", choices.width }, { "height", choices.height } })
  local lock = choices.lock == math.huge and write_lua.code("math.huge") or choices.lock
  return write_lua.script("Made on the Custom game screen. Edit it as you like.", "luamino.Mode", {
    { "kind", "mode" },
    { "title", title },
    { "extends", choices.mode },
    { "pieces", choices.pieces },
    { "rotation", choices.rotation },
    { "randomizer", choices.randomizer },
    { "scoring", choices.scoring },
    { "with", modifiers(base, choices.with) },
    { "board", (choices.width or choices.height) and size },
    { "goal", goal },
    { "rank", rank },
    { "gravity", choices.gravity and write_lua.code(choices.gravity) },
    { "timing", lock and write_lua.record({ { "lock", lock } }) },
    { "previews", choices.previews },
    { "hold", choices.hold },
    { "ghost", choices.ghost },
  })
end

--- Saves the choices as a new mod.
---@param choices luamino.CustomChoices
---@param title string
---@return string path
function custom.save(choices, title)
  return mods_folder.save(mods_folder.name_for(title, "custom"), custom.script(choices, title))
end

return custom
