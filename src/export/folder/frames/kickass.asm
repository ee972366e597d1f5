// The engine and the level. All of it is yours under the MIT or Apache 2.0 licence.
//
// The engine's own names start with ss_, so all other names outside the interface are free for you.
// A comment may leave the ss_ out.

{includes}

// Your game follows in the default segment. This empty one starts wherever that ends.
        .segmentdef ss_AfterGame [startAfter = "Default"]
        .segment ss_AfterGame
        .errorif * > ss_GAME_END, "{too_long}"
        .segment Default
