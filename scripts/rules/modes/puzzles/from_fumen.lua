--- Makes a puzzle of the pages of a fumen.

--- The clears that a comment can ask for, by their names in lower case with no hyphens or spaces.
local CLEARS = {
  pc = { perfect = true },
  perfectclear = { perfect = true },
  allclear = { perfect = true },
  single = { lines = 1 },
  double = { lines = 2 },
  triple = { lines = 3 },
  quad = { lines = 4 },
  tetris = { lines = 4 },
  tsm = { spin = "mini" },
  tspinmini = { spin = "mini" },
  tspin = { spin = "full" },
  tss = { lines = 1, spin = "full" },
  tspinsingle = { lines = 1, spin = "full" },
  tsd = { lines = 2, spin = "full" },
  tspindouble = { lines = 2, spin = "full" },
  tst = { lines = 3, spin = "full" },
  tspintriple = { lines = 3, spin = "full" },
}
local LONGEST_NAME = 3
local EMPTY_ROW = ".........."

--- The clears that a comment names, in order. The longest name counts, as "T-spin double".
---@param comment string
---@return table[]
local function named_clears(comment)
  local words, clears, at = {}, {}, 1
  for word in comment:lower():gmatch("%a+") do
    table.insert(words, word)
  end
  while words[at] do
    local last = math.min(at + LONGEST_NAME - 1, #words)
    while last > at and not CLEARS[table.concat(words, "", at, last)] do
      last = last - 1
    end
    clears[#clears + 1], at = CLEARS[table.concat(words, "", at, last)], last + 1
  end
  return clears
end

--- The clears that the pages make themselves, up to the first that places no piece.
---@param pages luamino.FumenPageView[]
---@return table[]
local function shown_clears(pages)
  local clears = {}
  for _, page in ipairs(pages) do
    if not page.piece then break end
    local counts, lines, left = {}, 0, 0
    for i, row in ipairs(page.board) do
      counts[#page.board - i] = #row:gsub("%.", "")
    end
    for _, cell in ipairs(page.piece.cells) do
      counts[cell[2]] = (counts[cell[2]] or 0) + 1
    end
    for _, count in pairs(counts) do
      lines, left = lines + count // #EMPTY_ROW, left + count % #EMPTY_ROW
    end
    if lines > 0 and left == 0 then return { { perfect = true } } end
    if lines > 0 and page.lock then table.insert(clears, { lines = lines }) end
  end
  return clears
end

---@param pages luamino.FumenPageView[]
---@param caption string? the first page's comment, without its quiz
---@return luamino.PackPuzzle
return function(pages, caption)
  local page, named, shown = pages[1], named_clears(caption or ""), shown_clears(pages)
  local clears = named[1] and named or shown[1] and shown or { CLEARS.pc }
  local is_quiz, task = page.comment:find("^#Q=") ~= nil, nil
  if not named[1] then
    local lines = {}
    for i, clear in ipairs(clears) do
      lines[i] = clear.lines
    end
    task = lines[1] and "Rows to clear: " .. table.concat(lines, ", ") or "Empty the board."
  end
  return {
    title = caption,
    task = task,
    board = page.board[1] and page.board or { EMPTY_ROW },
    queue = page.queue,
    hold = is_quiz,
    held = page.hold,
    plays_held = is_quiz,
    clears = clears,
  }
end
