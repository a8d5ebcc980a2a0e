/* The layout of the release program. */
SECTIONS {
    /* Memory is mapped 64 KiB at a time, so code that the menu never runs is kept together. */
    .text.cold : {
        *(.text.*clap* .text.*roff*)
        *(.text.*gimli* .text.*addr2line* .text.*backtrace_rs* .text.*rustc_demangle* .text.*miniz*)
        *(.text.*serde_core* .text.*serde_json* .text.*toml_edit* .text.*toml_writer*)
        *(.text.*jiff* .text.*tempfile*)
    }
    /* A panic aborts, and a stripped program has no names for a backtrace, so nothing unwinds. */
    /DISCARD/ : { *(.eh_frame .eh_frame_hdr .gcc_except_table*) }
} INSERT AFTER .text;
