--- What the fumen reader and writer agree on: the digits, and the layout of a page's action.
local digits = {
  ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",
  MAX_PAGES = 20000,
  --- A run stores how much its cells change, plus this.
  UNCHANGED = 8,
}

--- The bits of an action above its piece, rotation and position.
digits.FLAGS = { rise = 1, mirror = 2, colour = 4, comment = 8, no_lock = 16 }

return digits
