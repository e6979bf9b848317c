project:
  type: website
  output-dir: _docs

# Nothing here loads from a network: the mathematics is MathML, and the theme uses the system's fonts.
format:
  html:
    theme: default
    css: site.css
    toc: true
    html-math-method: mathml
    html-table-processing: none
    tbl-colwidths: false
    code-overflow: scroll
    grid:
      sidebar-width: 290px
      body-width: 940px
      margin-width: 200px

website:
  title: robel
  page-navigation: true
  search: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      # Quarto lists a pattern without its folder only if it starts with "folder/*". Hence "*(_)", which matches nothing.
      # "!(a|b)" leaves out the chapters, which are listed once, in the book.
      - text: About
        href: index.ipynb
      - notes/01_tutorial.ipynb
      - notes/80_choosing.ipynb
      - notes/81_limits.ipynb
      - notes/82_from_r.ipynb
      - api.qmd
      - section: The book
        contents:
          - {text: Preface, href: book/00_preface.ipynb}
          - {text: "1. Losses", href: robust/01_losses.ipynb}
          - {text: "2. Smoothing", href: robust/02_smoothing.ipynb}
          - {text: "3. Scales", href: robust/03_yardsticks.ipynb}
          - {text: "4. Fitting a location", href: robust/05_location.ipynb}
          - {text: "5. B and MPL estimates", href: bayes/10_posterior.ipynb}
          - {text: "6. Theorem 1: the proof", href: bayes/14_conditions.ipynb}
          - {text: "7. Theorem 1: the constant", href: bayes/14_theorem.ipynb}
          - {text: "8. Empirical likelihood", href: el/1_likelihood/01_tilting.ipynb}
          - {text: "9. Wilks' theorem", href: el/2_scalar/01_geometry.ipynb}
          - {text: "10. Qin and Lawless' theorem", href: el/1_likelihood/04_several.ipynb}
          - {text: "11. Tilting the scale too", href: el/4_estimands/02_whole.ipynb}
          - {text: "12. Calibration", href: el/1_likelihood/06_calibration.ipynb}
          - {text: "13. The two papers side by side", href: bayes/15_bridge.ipynb}
          - book/99_bibliography.ipynb
      - section: Explorers
        contents:
          - explore/90_package.ipynb
          - auto: "explore/*(_)[1-8]*.ipynb"
      - section: Studies
        contents: "notes/*(_)[1-7]*.ipynb"
      - section: Appendices
        contents:
          - section: A. Robust estimation
            contents: "robust/*(_)!(01_losses|02_smoothing|03_yardsticks|05_location).ipynb"
          - section: B. Posteriors
            contents: "bayes/*(_)!(10_posterior|14_conditions|14_theorem|15_bridge).ipynb"
          - section: C. The likelihood
            contents: "el/1_likelihood/*(_)!(01_tilting|04_several|06_calibration).ipynb"
          - section: D. One equation a sample
            contents: "el/2_scalar/*(_)!(01_geometry).ipynb"
          - section: E. Quantiles and curves
            contents: el/3_quantiles/*.ipynb
          - section: F. Estimands
            contents: "el/4_estimands/*(_)!(02_whole).ipynb"
          - section: G. Sampling designs
            contents: el/4_sampling/*.ipynb
          - section: H. Tests and results
            contents: el/5_inference/*.ipynb
          - section: I. Regression and estimating equations
            contents: el/6_models/*.ipynb
          - section: J. Simulation engine
            contents: study/*.ipynb
          - section: K. Foundations
            contents:
              - 99_package.ipynb
              - auto: core/*.ipynb
          - section: L. Figures and widgets
            contents:
              - auto: plot/*.ipynb
              - auto: "explore/*(_)0*.ipynb"
              - explore/91_cli.ipynb
          - section: M. Checks
            contents: checks/*.ipynb
