return {
  show = "パフェ探索",
  searching = "探索中…",
  found = "可能: {order}",
  none = "{count}手以内では不可能です",
  hold = "まずホールド",
  other_rules = "このゲームのルールでは、パフェ探索を使えません。",
  other_engine = "別のバージョンで記録されたゲームでは、パフェ探索と最適化判定を使えません。Ctrl+Eで始めたゲームでは使えます。",
}
