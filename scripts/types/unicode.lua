---@meta luamino.unicode
--- Comparing names. Host state only. Text that is not UTF-8 is returned as it is.

---@class luamino.unicode
---@field compose fun(text: string): string with accents joined to their letters (the form NFC)
---@field fold fun(text: string): string composed, and the same whatever its letter case
local unicode = {}
return unicode
