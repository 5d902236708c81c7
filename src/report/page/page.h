/* The files beside this one, compiled in. Each is terminated. */
#ifndef REPORT_PAGE_PAGE_H
#define REPORT_PAGE_PAGE_H

extern const unsigned char page_html[], page_css[], page_js[];

#endif
