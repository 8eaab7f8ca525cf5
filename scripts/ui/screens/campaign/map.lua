--- Lays a campaign's stages out along a winding road, and draws them. Each chapter starts a row.
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local stars = require("ui.widgets.stars")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

local map = {}

local TILE, LEAST_STEP, MOST_COLUMNS, ROW, HEADING, MARGIN = 46, 84, 7, 90, 30, 10
local COLORS = { "cyan", "green", "yellow", "orange", "purple", "blue", "red" }

--- Where a stage stands, from the top left of the map.
---@class luamino.MapSpot
---@field x number
---@field y number
---@field row integer
---@field color string its chapter's

---@class luamino.MapLayout
---@field spots luamino.MapSpot[]
---@field chapters { title: string?, y: number, bottom: number, first: integer, last: integer }[]
---@field height number

--- A chapter is spread over the whole width. Its rows run to the right and to the left in turn.
---@param stages luamino.StageInfo[]
---@param width number
---@return luamino.MapLayout
function map.lay_out(stages, width)
  local most, columns = math.max(2, math.min(MOST_COLUMNS, math.floor(width / LEAST_STEP))), 1
  local spots, chapters, y, row, place = {}, {}, 0, 0, 0
  for number, stage in ipairs(stages) do
    if stage.chapter or number == 1 then
      y, place = number > 1 and y + MARGIN or 0, 0
      table.insert(chapters, { title = stage.chapter, y = y, first = number })
      local count = 1
      while stages[number + count] and not stages[number + count].chapter do
        count = count + 1
      end
      columns = math.ceil(count / math.ceil(count / most))
      y = y + (stage.chapter and HEADING or MARGIN)
    end
    if place % columns == 0 then
      y, row = y + ROW, row + 1
    end
    local column = place // columns % 2 == 0 and place % columns or columns - 1 - place % columns
    spots[number] = {
      x = (column + 0.5) * width / columns,
      y = y - ROW + TILE / 2 + (column % 2 == 0 and 12 or 4),
      row = row,
      color = COLORS[(#chapters - 1) % #COLORS + 1],
    }
    chapters[#chapters].last, chapters[#chapters].bottom, place = number, y, place + 1
  end
  return { spots = spots, chapters = chapters, height = y }
end

--- The nearest stage in the row above or below, or the next one to a side along the road.
---@param layout luamino.MapLayout
---@param from integer
---@param way "up"|"down"|"left"|"right"
---@return integer
function map.neighbour(layout, from, way)
  local spots, best = layout.spots, nil
  local here = spots[from]
  if way == "left" or way == "right" then
    local before, after = spots[from - 1], spots[from + 1]
    local runs_left = after and after.row == here.row and after.x < here.x
      or before and before.row == here.row and before.x > here.x
    local step = (way == "left") == (runs_left or false) and 1 or -1
    return spots[from + step] and from + step or from
  end
  for number, spot in ipairs(spots) do
    local is_nearer = not best or math.abs(spot.x - here.x) < math.abs(spots[best].x - here.x)
    if spot.row == here.row + (way == "up" and -1 or 1) and is_nearer then best = number end
  end
  return best or from
end

--- The stage at a point of the map.
---@param layout luamino.MapLayout
---@param x number
---@param y number
---@return integer?
function map.stage_at(layout, x, y)
  for number, spot in ipairs(layout.spots) do
    if math.abs(x - spot.x) < 0.8 * TILE and math.abs(y - spot.y - 8) < ROW / 2 then
      return number
    end
  end
end

---@param x number its centre
---@param y number
local function draw_padlock(x, y)
  draw.outline(x - 5, y - 10, 10, 14, theme.color.muted, 5, 2)
  draw.rect(x - 8, y - 3, 16, 12, theme.color.muted, 2)
end

--- The road is solid where it has been travelled, and dotted beyond.
---@param from luamino.MapSpot
---@param to luamino.MapSpot
---@param is_travelled boolean
local function draw_road(from, to, is_travelled)
  local dx, dy = to.x - from.x, to.y - from.y
  if is_travelled then
    return draw.line(from.x, from.y, to.x, to.y, paint.fade(theme.rgba(to.color), 0.7), 4)
  end
  local dots = math.floor(math.sqrt(dx * dx + dy * dy) / 11)
  for dot = 1, dots - 1 do
    draw.rect(from.x + dx * dot / dots - 2, from.y + dy * dot / dots - 2, 4, 4, theme.color.line, 2)
  end
end

--- A match is round, and any other stage is square.
---@param spot luamino.MapSpot
---@param number integer
---@param stage luamino.StageInfo
---@param standing luamino.CampaignStanding
---@param is_focused boolean
local function draw_stage(spot, number, stage, standing, is_focused)
  local earned, color = standing.stars[number], theme.rgba(spot.color)
  local x, y, radius =
    spot.x - TILE / 2, spot.y - TILE / 2, stage.opponent and TILE / 2 or theme.radius
  if is_focused then
    draw.outline(x - 5, y - 5, TILE + 10, TILE + 10, theme.color.accent, radius + 5, 2.5)
  end
  draw.rect(x, y, TILE, TILE, earned > 0 and color or theme.color.raised, radius)
  if standing.waits[number] then
    paint.text(
      tostring(number),
      spot.x,
      y + TILE + 15,
      { size = 13, color = "muted", align = "center" }
    )
    return draw_padlock(spot.x, spot.y)
  end
  if earned == 0 then draw.outline(x, y, TILE, TILE, color, radius, 2.5) end
  local ink = earned > 0 and 0x11141cff or "text"
  local style = { font = "heading", size = 21, color = ink, align = "center", width = TILE - 8 }
  paint.text(tostring(number), spot.x, spot.y, style)
  stars.row(spot.x, y + TILE + 14, 14, earned)
end

--- Draws the chapters that lie between two heights, with the map's top left at the origin.
---@param layout luamino.MapLayout
---@param campaign luamino.CampaignInfo
---@param standing luamino.CampaignStanding
---@param focus integer
---@param seen luamino.Box
function map.draw(layout, campaign, standing, focus, seen)
  local spots = layout.spots
  local function is_seen(top, bottom)
    return bottom > seen.y and top < seen.y + seen.h
  end
  for _, chapter in ipairs(layout.chapters) do
    if is_seen(chapter.y, chapter.bottom) then
      local color, earned = theme.rgba(spots[chapter.first].color), 0
      local fill =
        paint.mix(theme.color.surface, color, standing.waits[chapter.first] and 0.03 or 0.12)
      draw.rect(0, chapter.y, seen.w, chapter.bottom - chapter.y, fill, theme.radius * 1.4)
      for number = chapter.first, chapter.last do
        earned = earned + standing.stars[number]
        if number > chapter.first and is_seen(spots[number].y - 2 * ROW, spots[number].y + ROW) then
          draw_road(spots[number - 1], spots[number], not standing.waits[number])
        end
      end
      if chapter.title then
        local title, y = strings.translate(chapter.title, campaign.translations), chapter.y + 18
        draw.rect(16, y - 5, 10, 10, color, 2)
        paint.text(title, 34, y, { font = "bold", size = 15, width = seen.w - 128 })
        local count = ("%d / %d"):format(earned, 3 * (chapter.last - chapter.first + 1))
        paint.text(count, seen.w - 16, y, { size = 13, color = "muted", align = "right" })
      end
    end
  end
  for number, spot in ipairs(spots) do
    if is_seen(spot.y - ROW, spot.y + ROW) then
      draw_stage(spot, number, campaign.stages[number], standing, number == focus)
    end
  end
end

return map
