// The engine and the level. All of it is yours under the MIT or Apache 2.0 licence.

{includes}

// Your game follows in the default segment. This empty one starts wherever that ends.
        .segmentdef AfterGame [startAfter = "Default"]
        .segment AfterGame
        .errorif * > $d000, "{too_long}"
        .segment Default
