//! What no crate's `license` field tells of: fonts, data, borrowed code and the standard library.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::Notice;
use super::crates::{Crate, Sources, entries};
use super::licence::{is_licence, parted};

struct Bundled {
    /// The crates that hold it.
    within: &'static [&'static str],
    /// Their feature that brings it in, if it takes one.
    feature: Option<&'static str>,
    part: &'static str,
    licence: &'static str,
    credit: &'static str,
    /// A file with the licence's terms, as `CRATE/PATH`, if they must be passed on.
    terms: Option<&'static str>,
}

const BUNDLED: &[Bundled] = &[
    Bundled {
        within: &["std"],
        feature: None,
        part: "Rust's standard library, with addr2line, adler2, backtrace, cfg-if, \
               compiler-builtins, dlmalloc, gimli, hashbrown, libc, libm, memchr, miniz_oxide, \
               object and rustc-demangle",
        licence: "MIT",
        credit: "Copyright (c) The Rust Project Developers
                 Copyright (c) 2014 Alex Crichton
                 Copyright (c) 2019 The Crossbeam Project Developers
                 Copyright (c) 2015-2018 The Gimli Developers
                 Copyright (c) 2016 Amanieu d'Antras
                 Copyright (c) 2015 Andrew Gallant
                 Copyright 2013-2014 RAD Game Tools and Valve Software
                 Copyright 2010-2014 Rich Geldreich and Tenacious Software LLC
                 Copyright (c) 2017 Frommi
                 Copyright (c) 2017-2024 oyvindln
                 Copyright (c) 2009-2016 by the contributors listed in compiler-rt's CREDITS.TXT
                 Copyright (c) 2018 Jorge Aparicio
                 Copyright © 2005-2020 Rich Felker, et al.
                 Copyright © 1993,2004 Sun Microsystems
                 Copyright © 2003-2011 David Schultz
                 Copyright © 2003-2009 Steven G. Kargl
                 Copyright © 2003-2009 Bruce D. Evans
                 Copyright © 2008 Stephen L. Moshier
                 Copyright © 2017-2018 Arm Limited",
        terms: Some("mazeway/LICENSE-MIT"),
    },
    Bundled {
        within: &["std"],
        feature: None,
        part: "compiler-builtins, in Rust's standard library",
        licence: "Apache-2.0",
        credit: "With the LLVM exception.",
        terms: Some("mazeway/LICENSE-APACHE"),
    },
    Bundled {
        within: &["std", "unicode-segmentation", "unicode-width"],
        feature: None,
        part: "Tables from the Unicode Character Database",
        licence: "Unicode-3.0",
        credit: "Copyright © 1991-2024 Unicode, Inc.",
        terms: Some("yoke/LICENSE"),
    },
    // The font files name one licence, and the crate that ships them another. Both are passed on.
    Bundled {
        within: &["notosans"],
        feature: None,
        part: "The font Noto Sans 1.04, by its own statement",
        licence: "Apache-2.0",
        credit:
            "Copyright 2012 Google Inc. All Rights Reserved.
                 Noto is a trademark of Google Inc. and may be registered in certain jurisdictions.",
        terms: Some("mazeway/LICENSE-APACHE"),
    },
    Bundled {
        within: &["notosans"],
        feature: None,
        part: "The font Noto Sans 1.04, as the notosans crate passes it on",
        licence: "OFL-1.1",
        credit: "Copyright 2012 Google Inc. All Rights Reserved.",
        terms: Some("notosans/fonts/LICENSE_OFL.txt"),
    },
    Bundled {
        within: &["color_quant"],
        feature: None,
        part: "The algorithm of color_quant",
        licence: "NeuQuant",
        credit: r#"Copyright (c) 1994 Anthony Dekker
            Any party obtaining a copy of these files from the author, directly or
            indirectly, is granted, free of charge, a full and unrestricted irrevocable,
            world-wide, paid up, royalty-free, nonexclusive right and license to deal
            in this software and documentation files (the "Software"), including without
            limitation the rights to use, copy, modify, merge, publish, distribute,
            sublicense, and/or sell copies of the Software, and to permit persons who
            receive copies from any such party to do so, with the only requirement being
            that this copyright notice remain intact."#,
        terms: None,
    },
    Bundled {
        within: &["image"],
        feature: Some("jpeg"),
        part: "The discrete cosine transform in image",
        licence: "IJG",
        credit: "Copyright (C) 1991-2014, Thomas G. Lane, Guido Vollbeding.
                 This software is based in part on the work of the Independent JPEG Group.",
        terms: None,
    },
    Bundled {
        within: &["hayro-interpret", "hayro-jpeg2000"],
        feature: None,
        part: "The colour profiles in hayro",
        licence: "CC0-1.0",
        credit: "",
        terms: None,
    },
    Bundled {
        within: &["hayro-font"],
        feature: None,
        part: "The Adobe Glyph List, in hayro-font",
        licence: "BSD-3-Clause",
        credit: "Copyright 2002-2019 Adobe (http://www.adobe.com/).",
        terms: Some("hayro-cmap/assets/LICENSE.txt"),
    },
    Bundled {
        within: &["hayro-font"],
        feature: Some("embed-fonts"),
        part: "The Foxit fonts, in hayro-font",
        licence: "BSD-3-Clause",
        credit: "Copyright 2014 PDFium Authors. All rights reserved.",
        terms: Some("hayro-font/assets/LICENSE_FOXIT"),
    },
    Bundled {
        within: &["hayro-cmap"],
        feature: Some("embed-cmaps"),
        part: "Adobe's character maps, in hayro-cmap",
        licence: "BSD-3-Clause",
        credit: "Copyright 1990-2023 Adobe. All rights reserved.",
        terms: Some("hayro-cmap/assets/LICENSE.txt"),
    },
];

/// Crates whose further licence files are for nothing that is compiled.
const NOTHING_MORE: [&str; 2] = ["mazeway", "pyo3"];

impl Bundled {
    fn notice(&self, sources: &Sources) -> Result<Notice> {
        let terms = match self.terms {
            Some(file) => parted(self.licence, &sources.read(file)?).context(file)?.1,
            None => String::new(),
        };
        let (part, credit) = (self.part.to_owned(), self.credit.to_owned());
        Ok(Notice { part, licence: self.licence, credit, terms })
    }
}

fn within(name: &str) -> impl Iterator<Item = &'static Bundled> {
    BUNDLED.iter().filter(move |bundled| bundled.within.contains(&name))
}

pub fn in_standard_library(sources: &Sources) -> Result<Vec<Notice>> {
    within("std").map(|bundled| bundled.notice(sources)).collect()
}

pub fn in_crate(used: &Crate, sources: &Sources) -> Result<Vec<Notice>> {
    let is_known = within(&used.name).next().is_some() || NOTHING_MORE.contains(&&*used.name);
    if !is_known && let Some(file) = further_licence(&used.folder, true)? {
        bail!("read {}, and account for it in {}", file.display(), file!());
    }
    let is_on = |feature: &str| used.features.iter().any(|on| on == feature);
    let present = within(&used.name).filter(|bundled| bundled.feature.is_none_or(is_on));
    present.map(|bundled| bundled.notice(sources)).collect()
}

/// A NOTICE, or a licence below the top of a crate: the sign of something bundled.
fn further_licence(folder: &Path, is_top: bool) -> Result<Option<PathBuf>> {
    for (name, path) in entries(folder)? {
        let is_telling = name.starts_with("notice") || (!is_top && is_licence(&name));
        let found = match path.is_dir() {
            true => further_licence(&path, false)?,
            false => (is_telling && !name.ends_with(".rs")).then_some(path),
        };
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}
