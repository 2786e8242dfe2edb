DROP TABLE IF EXISTS region;
CREATE TABLE region (
    region_id INTEGER PRIMARY KEY,
    region_name TEXT NOT NULL
);

DROP TABLE IF EXISTS store;
CREATE TABLE store (
    store_id INTEGER PRIMARY KEY,
    store_name TEXT NOT NULL,
    region_id INTEGER REFERENCES region
);

DROP TABLE IF EXISTS vendor;
CREATE TABLE vendor (
    vendor_id INTEGER PRIMARY KEY,
    vendor_name TEXT NOT NULL
);

DROP TABLE IF EXISTS category;
CREATE TABLE category (
    category_id INTEGER PRIMARY KEY,
    category_name TEXT NOT NULL
);

DROP TABLE IF EXISTS product;
CREATE TABLE product (
    product_id INTEGER PRIMARY KEY,
    product_name TEXT NOT NULL,
    category_id INTEGER REFERENCES category,
    vendor_id INTEGER REFERENCES vendor,
    list_price DECIMAL(10,2) NOT NULL
);

DROP TABLE IF EXISTS customer;
CREATE TABLE customer (
    customer_id INTEGER PRIMARY KEY,
    member_no TEXT NOT NULL,
    city TEXT,
    tax_bracket TEXT,
    create_time DATETIME NOT NULL,
    update_time DATETIME NOT NULL
);

DROP TABLE IF EXISTS sales_transaction;
CREATE TABLE sales_transaction (
    tid TEXT PRIMARY KEY,
    store_id INTEGER NOT NULL REFERENCES store,
    customer_id INTEGER,
    pay_method TEXT NOT NULL,
    pay_time DATETIME NOT NULL
);

DROP TABLE IF EXISTS sales_line;
CREATE TABLE sales_line (
    tid TEXT NOT NULL REFERENCES sales_transaction,
    product_id INTEGER NOT NULL REFERENCES product,
    quantity SMALLINT NOT NULL,
    price DECIMAL(10,2) NOT NULL,
    create_time DATETIME NOT NULL,
    PRIMARY KEY (tid, product_id)
);

DROP TABLE IF EXISTS stock_receipt;
CREATE TABLE stock_receipt (
    receipt_id INTEGER PRIMARY KEY,
    store_id INTEGER NOT NULL REFERENCES store,
    product_id INTEGER NOT NULL REFERENCES product,
    quantity SMALLINT NOT NULL,
    create_time DATETIME NOT NULL
);

DROP TABLE IF EXISTS quality_inspection;
CREATE TABLE quality_inspection (
    inspection_id INTEGER PRIMARY KEY,
    store_id INTEGER NOT NULL REFERENCES store,
    product_id INTEGER NOT NULL REFERENCES product,
    checked_qty SMALLINT NOT NULL,
    defect_qty SMALLINT NOT NULL,
    create_time DATETIME NOT NULL
);
