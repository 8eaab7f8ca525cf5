--- What the profile lists: the modes and options that have been played, and then the other modes.
local CategoryNames = require("ui.text.category_names")
local Session = require("host.game.session")
local catalog = require("host.catalog")
local category = require("host.replay.category")
local fault = require("host.base.fault")
local listings = require("ui.text.listings")
local ranks = require("host.records.ranks")
local records = require("host.records")
local shipped_id = require("host.sandbox.ids").shipped

local entries = {}

---@class luamino.ProfileEntry
---@field mode string
---@field variant string
---@field label string
---@field detail string its variant, in words
---@field totals luamino.CategoryTotals? nil if it has not been played
---@field best luamino.Record?
---@field is_examined boolean? whether the rest is known
---@field id string? by which it is played
---@field info luamino.Info? nil unless the installed mode is still the one that was played
---@field options table<string, string>?
---@field thresholds luamino.Threshold[]
---@field earned integer

---@param mode string
---@param options table<string, string>
---@return luamino.Info
---@return luamino.ReplayCategory
local function start(mode, options)
  local session <close> = Session.new(
    { mode = mode, seed = 1, options = options },
    { print = function() end }
  )
  return session.info, category(session)
end

--- Only a game knows its ranks, so this starts one. That fails for a mod that is gone, and for a
--- variant that is more than options, and those have no ranks.
---@param entry luamino.ProfileEntry
function entries.examine(entry)
  if entry.is_examined then return end
  local options = {}
  for name, value in CategoryNames.parts(entry.variant) do
    options[name] = value
  end
  -- The records give every mode but a shipped one its full id.
  entry.id = entry.mode:find("/") and entry.mode or shipped_id("mode", entry.mode)
  local ok, info, about = fault.catch(start, entry.id, options)
  entry.is_examined = true
  if not ok or entry.totals and entry.totals.rules ~= about.rules then return end
  entry.info, entry.options = info, options
  entry.thresholds = ranks.thresholds(info, entry.variant)
  entry.earned = ranks.earned(entry.thresholds, entry.best)
end

--- Each edit of a mod starts a category, and only the latest is listed.
---@param played luamino.CategoryTotals[]
---@return luamino.ProfileEntry[]
function entries.list(played)
  local all, list, seen, bests = catalog.at_hand(), {}, {}, {}
  local names = CategoryNames.new(all)
  for _, game in ipairs(records.games({ best = true, count = math.maxinteger })) do
    bests[game.category] = game
  end
  ---@param mode string
  ---@param label string
  ---@param totals luamino.CategoryTotals?
  local function add(mode, label, totals)
    local variant = totals and totals.variant or ""
    if seen[mode .. " " .. variant] then return end
    seen[mode .. " " .. variant] = true
    list[#list + 1] = {
      mode = mode,
      variant = variant,
      label = label,
      detail = names:variant(variant, label),
      totals = totals,
      best = totals and bests[totals.id],
      thresholds = {},
      earned = 0,
    }
  end
  for _, totals in ipairs(played) do
    add(totals.mode, names:mode(totals.title), totals)
  end
  local ids, by_id = listings.of_kind(all, "mode")
  for _, id in ipairs(ids) do
    local listing = by_id[id]
    local full_id = listing.script:match("^[^/]*/") .. listing.script:match("([^/]*)%.[^./]*$")
    add(listing.shipped and full_id:match("[^/]*$") or full_id, listings.title(listing))
  end
  return list
end

return entries
