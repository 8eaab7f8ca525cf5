--- The ids that mean a shipped definition whatever is installed. They are those that came with
--- their kind, so no mod can have had them first. Never add to a kind's list: that would take an id
--- from the mods that players have.
local reserved_ids = {}

--- The kinds of the first release.
local FIRST = {
  bot = "beam greedy",
  match = "chains surge versus",
  mode = [[classic death dig finesse four_wide handheld marathon master pentomino puzzle sprint
    survival textbook_bag textbook_console textbook_matrix textbook_pivot textbook_table
    ultra zen]],
  modifier = "all_spin big cascade invisible sonic_drop",
  pieces = "hexominoes pentominoes tetrominoes trominoes",
  randomizer = "bag double_bag gameboy nes tgm1 tgm2 tgm3 uniform",
  rotation = "ars ars3 gameboy matrix4 nes pivot srs srs_plus table",
  scoring = "arcade guideline none",
  screen = "daily",
  theme = "contrast default paper pixel",
}

local LATER = {
  campaign = "academy",
  music = [[ascent crossfire daybreak drift duet fizz foyer gumdrop lantern meltdown mirage pocket
    prism snowfield]],
  scene = [[cabinet default desert eight_bit furnace laboratory lcd meadow nightclub plain
    lagoon temple twilight]],
}

---@param list string?
---@param id string
---@return boolean
local function holds(list, id)
  for word in (list or ""):gmatch("%S+") do
    if word == id then return true end
  end
  return false
end

--- Where any kind will do, a later kind's id may have been that of a mod of an earlier kind.
---@param kind string or "" for any
---@param id string
---@return boolean
function reserved_ids.has(kind, id)
  if kind ~= "" then return holds(FIRST[kind] or LATER[kind], id) end
  for _, list in pairs(FIRST) do
    if holds(list, id) then return true end
  end
  return false
end

return reserved_ids
